import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/messages";
import { Icon } from "./Icon";
import { useClosedByBack } from "./router";

interface Props {
  title: string;
  onClose(): void;
  /** The button that accepts the dialog, beside "Cancel". With a `risky` one, "Cancel" has the focus. */
  confirm?: { label: string; run(): void; risky?: boolean };
  /** It holds only text, which takes the focus so that it is read out and can be scrolled. */
  reading?: boolean;
  children: ComponentChildren;
}

export const openDialogs = signal(0);

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, confirm, reading, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);
  useClosedByBack(onClose);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>(".dialog-body[tabindex]")?.focus();
    openDialogs.value++;
    // Closing, rather than only removing, hands the focus back to where it was.
    return () => {
      element?.close();
      openDialogs.value--;
    };
  }, []);

  const cancel = (event: Event) => {
    event.preventDefault();
    onClose();
  };
  const submit = (event: Event) => {
    cancel(event);
    confirm?.run();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape comes as the cancel event.
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={cancel}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      // Closing any sooner would leave a finger's click to whatever lies behind.
      onClick={(event) => pressedOutside.current && event.target === dialog.current && onClose()}
    >
      <form onSubmit={submit}>
        <header>
          <h2 id={titleId}>{title}</h2>
          {!confirm && (
            <button type="button" class="icon-button" aria-label={t("button.close")} onClick={onClose}>
              <Icon name="close" />
            </button>
          )}
        </header>
        <div class="dialog-body" {...(reading && { tabIndex: 0, role: "document" })}>
          {children}
        </div>
        {confirm && (
          <footer>
            <button type="button" autofocus={confirm.risky} onClick={onClose}>
              {t("button.cancel")}
            </button>
            <button type="submit" class="primary">
              {confirm.label}
            </button>
          </footer>
        )}
      </form>
    </dialog>
  );
}
