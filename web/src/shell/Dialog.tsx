import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../messages";
import { Icon } from "./Icon";

interface Props {
  title: string;
  onClose(): void;
  /** The button that accepts the dialog, beside "Cancel". With a `risky` one, "Cancel" has the focus. */
  confirm?: { label: string; run(): void; risky?: boolean };
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, confirm, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing, hands the focus back to where it was.
    return () => element?.close();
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
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onCancel={cancel}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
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
        <div class="dialog-body">{children}</div>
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
