import "./Menu.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { closeOnBack } from "../state/address";
import { Button, IconButton } from "./Button";
import { useWindowEvent } from "./hooks";
import type { IconName } from "./Icon";

interface Props {
  icon: IconName;
  label: string;
  /** Whether something in it is not as usual. */
  isActive?: boolean;
  /** Whether its button has the label beside the icon. */
  showsLabel?: boolean;
  children: ComponentChildren;
}

/** It closes on Escape or Back, on one of its buttons, or when the user turns to something else. */
export function Menu({ icon, label, isActive, showsLabel, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  const closeAndReturn = () => {
    setOpen(false);
    menu.current?.querySelector("button")?.focus();
  };
  const turnTo = ({ target }: Event) => {
    if (target instanceof Node && !menu.current?.contains(target)) setOpen(false);
  };
  useLayoutEffect(() => (isOpen ? closeOnBack(() => setOpen(false)) : undefined), [isOpen]);
  useWindowEvent("pointerdown", turnTo);
  useWindowEvent("focusin", turnTo);
  useWindowEvent("keydown", ({ key }) => isOpen && key === "Escape" && closeAndReturn());
  useWindowEvent("click", ({ target }) => {
    if (isOpen && target instanceof Element && target.closest(".sheet button")) closeAndReturn();
  });
  const opener = { icon, "aria-expanded": isOpen, onClick: () => setOpen(!isOpen) };
  return (
    <div ref={menu} class="menu">
      {showsLabel ? (
        <Button {...opener}>{label}</Button>
      ) : (
        <IconButton {...opener} label={label} class={isActive ? "icon active" : "icon"} />
      )}
      {isOpen && <div class="sheet">{children}</div>}
    </div>
  );
}
