// The table's one live region. Lines are added and never rewritten, so none cuts another off.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../core/messages";
import { openDialogs } from "./Dialog";

const KEPT = 12;
// A screen reader misses what a live region holds when it first appears.
const SETTLE_MS = 120;

const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

export function announce(text: string): void {
  lines.value = [...lines.peek().slice(1 - KEPT), { id: count++, text }];
}

export function Announcer() {
  const [spoken, setSpoken] = useState<typeof lines.value>([]);
  const due = lines.value;
  // Behind a modal dialog nothing is heard, so the lines wait for it to close.
  const muffled = openDialogs.value > 0;
  useEffect(() => {
    if (muffled) return;
    const timer = setTimeout(setSpoken, SETTLE_MS, due);
    return () => clearTimeout(timer);
  }, [due, muffled]);
  useLayoutEffect(
    () => () => {
      lines.value = [];
    },
    [],
  );
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label={t("access.log")}>
      {spoken.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
