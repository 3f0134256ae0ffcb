import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../core/messages";
import { Icon } from "./Icon";

/** Text to take elsewhere. `children` are more buttons beside "Copy". */
export function CopyField({
  label,
  text,
  children,
}: {
  label: string;
  text: string;
  children?: ComponentChildren;
}) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  const copy = async () => {
    field.current?.select();
    // Plain-http pages have no clipboard API, but may still copy what is selected.
    const written = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setCopied(written || document.execCommand("copy"));
  };
  return (
    <div class="copy-field">
      <label class="field">
        {label}
        <input
          ref={field}
          type="text"
          readOnly
          value={text}
          onClick={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="button-row">
        <button type="button" class="primary" onClick={copy}>
          <Icon name={copied ? "check" : "copy"} />
          <span aria-live="polite">{copied ? t("button.copied") : t("button.copy")}</span>
        </button>
        {children}
      </div>
      {copied === false && <p role="alert">{t("button.copy.failed")}</p>}
    </div>
  );
}
