// Keeps the keyboard's place at the table while buttons and cards come and go.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { openDialogs } from "../../ui/Dialog";

let byKeyboard = false;

// The guides import this outside a browser. A click that no pointer made comes from a key or a screen reader.
if (typeof document !== "undefined") {
  const note = (event: UIEvent) => {
    byKeyboard = event.type !== "pointerdown" && !event.detail;
  };
  for (const type of ["keydown", "pointerdown", "click"] as const) addEventListener(type, note, true);
}

export function useKeptFocus(table: RefObject<HTMLElement | null>, over: boolean): void {
  const covered = openDialogs.value > 0;
  useEffect(() => {
    const root = table.current;
    if (!root || covered) return;
    const rescueFrom = (lost: string) => {
      if (!byKeyboard || !document.hasFocus() || !document.activeElement?.matches(lost)) return;
      const find = (selector: string) => root.querySelector<HTMLElement>(selector);
      (find(".result button") ?? find('.places [tabindex="0"]'))?.focus();
    };
    // The result card comes down over the board.
    rescueFrom(over ? "body, .places *" : "body");
    const observer = new MutationObserver(() => rescueFrom("body, :disabled"));
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => observer.disconnect();
  }, [table, over, covered]);
}

/** The Latin letter of a plain key press, whatever the keyboard's layout; otherwise the key's name. */
export function keyOf({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  if (ctrlKey || metaKey || altKey) return "";
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? code.replace("Key", "") : key;
}
