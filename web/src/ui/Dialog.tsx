import "./Dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/messages";
import { closeOnBack } from "../state/address";
import { IconButton } from "./Button";
import { useLatest } from "./hooks";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open while it is rendered. Its button, Escape, Back or a tap outside asks to close it. */
export function Dialog({ title, onClose, children }: Props) {
  const modal = useRef<HTMLDialogElement>(null);
  const latestOnClose = useLatest(onClose);
  // The `close` event comes a frame late. Waiting for it would lose a Back, or a second opening.
  function close() {
    if (!modal.current) return;
    modal.current.close();
    latestOnClose.current();
  }
  useLayoutEffect(() => {
    modal.current?.showModal();
    return closeOnBack(close);
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape.
    <dialog
      ref={modal}
      aria-label={title}
      onCancel={close}
      onClose={close}
      onClick={({ target }) => target === modal.current && close()}
    >
      <div class="dialog-body">
        <div class="dialog-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
