/** The panel's heading and buttons, and its larger view. */

import { box, button, element } from "../src/ui/dom.js";

/** @typedef {{title: string, parts: HTMLElement[], isSmall?: boolean}} Screen */

export class Shell {
  #container;
  #title = element("h2", { tabIndex: -1 });
  #body = box("picture-body");
  #zoom = button("Enlarge", () => (this.#dialog.open ? this.shrink() : this.#enlarge()), "quiet");
  #dialog = element("dialog", { className: "picture-dialog", ariaLabel: "Larger view" });
  #panel;

  /**
   * @param {HTMLElement} container
   * @param {() => void} onClose
   */
  constructor(container, onClose) {
    const buttons = [this.#zoom, button("Remove", onClose, "quiet")];
    const head = box("picture-row picture-head", this.#title, ...buttons);
    this.#panel = box("picture-panel", head, this.#body);
    this.#container = container;
    this.#dialog.onclose = () => this.shrink();
  }

  /** @param {Screen} screen */
  show({ title, parts, isSmall = false }) {
    const hadFocus = this.#body.contains(document.activeElement);
    this.#panel.classList.toggle("small", isSmall);
    this.#title.textContent = title;
    this.#body.replaceChildren(...parts);
    if (!this.#panel.isConnected) this.#container.append(this.#panel, this.#dialog);
    if (hadFocus) this.#title.focus();
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.#panel.ariaBusy = String(isBusy);
  }

  hide() {
    this.shrink();
    this.#panel.remove();
    this.#dialog.remove();
    this.#body.replaceChildren();
  }

  shrink() {
    if (!this.#dialog.contains(this.#panel)) return;
    this.#dialog.close();
    this.#dialog.before(this.#panel);
    this.#zoom.textContent = "Enlarge";
    this.#zoom.focus();
  }

  #enlarge() {
    this.#dialog.append(this.#panel);
    this.#zoom.textContent = "Shrink";
    this.#dialog.showModal();
    this.#zoom.focus();
  }
}
