import "./Dialog.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language/messages";
import { closeOnBack } from "../state/address";
import { IconButton } from "./Button";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open while it is rendered. Its button, Escape, Back or a tap outside asks to close it. */
export function Dialog({ title, onClose, children }: Props) {
  const modal = useRef<HTMLDialogElement>(null);
  const releaseBack = useRef(() => {});
  function close() {
    // The `close` event comes a frame later, and Back would be spent on the dialog until then.
    releaseBack.current();
    modal.current?.close();
  }
  useLayoutEffect(() => {
    modal.current?.showModal();
    releaseBack.current = closeOnBack(close);
    return releaseBack.current;
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes a dialog on Escape.
    <dialog
      ref={modal}
      aria-label={title}
      onCancel={close}
      onClose={onClose}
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
