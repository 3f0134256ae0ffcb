// Typing a move and reading the position. They stay out of sight until the keyboard reaches them.
import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { refusalText, t } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { say } from "../../ui/notice";
import { keyOf } from "../board/focus";
import type { TableState } from "../contract/game";
import { eventsFrom } from "./narration";

const LONGEST_TYPED = 80;

/** Acts on a typed move, or says why not. True if the text was used. */
export type Typed = (text: string) => boolean;

function PositionDialog({ table, cue, onClose }: { table: TableState; cue: string; onClose(): void }) {
  const playedAt = table.frames.findLastIndex(({ played }) => played);
  const last = playedAt > 0 ? [t("access.lastMove", { move: eventsFrom(table, playedAt)[0] ?? "" })] : [];
  return (
    <Dialog title={t("access.position.title")} onClose={onClose} reading>
      {[...table.game.speech.position(table), ...last, cue].map((line) => (
        <p key={line}>{line}</p>
      ))}
    </Dialog>
  );
}

export function KeyboardDialog({ table: { game }, onClose }: { table: TableState; onClose(): void }) {
  const keys = [
    [t("access.key.arrows"), t("access.keys.arrows")],
    [t("access.key.enter"), t("access.keys.enter")],
    ["Esc", t("access.keys.escape")],
    ["N", t("access.keys.next")],
    ...game.speech.keys(),
    ["T", t("access.type")],
    ["P", t("access.position")],
  ];
  return (
    <Dialog title={t("access.keyboard")} onClose={onClose} reading>
      <p>{t("access.keys.intro")}</p>
      <dl class="keys">
        {keys.flatMap(([key, does]) => [
          <dt key={key}>
            <kbd>{key}</kbd>
          </dt>,
          <dd key={does}>{does}</dd>,
        ])}
      </dl>
      <p>{t(`${game.name}.access.typing`)}</p>
    </Dialog>
  );
}

interface Props {
  table: TableState;
  root: RefObject<HTMLElement | null>;
  cue: string;
  typed: Typed;
}

export function AccessTools({ table, root, cue, typed }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const hintId = useId();
  const [reading, setReading] = useState(false);
  const { name } = table.game;

  useLayoutEffect(() => {
    const element = root.current;
    const onKey = (event: KeyboardEvent) => {
      const key = keyOf(event);
      const from = event.target as Element;
      if (key === "Escape" && from === field.current)
        element?.querySelector<SVGElement>('.places [tabindex="0"]')?.focus();
      if (!from.closest(".places") || (key !== "T" && key !== "P")) return;
      event.preventDefault();
      if (key === "T") field.current?.focus();
      else setReading(true);
    };
    element?.addEventListener("keydown", onKey);
    return () => element?.removeEventListener("keydown", onKey);
  }, [root]);

  const submit = (event: Event) => {
    event.preventDefault();
    const input = field.current;
    if (!input) return;
    // An empty field stands for the main button, which a game may take early.
    if (!table.active && (input.value || !table.arriving)) sayWhyIdle(table);
    else if (typed(input.value.trim().toLowerCase())) input.value = "";
    else input.select();
  };
  return (
    <>
      <form class="access-tools field" onSubmit={submit}>
        <input
          ref={field}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={LONGEST_TYPED}
          aria-label={t("access.type")}
          aria-describedby={hintId}
          placeholder={t(`${name}.access.example`)}
        />
        <span id={hintId} hidden>
          {t(`${name}.access.typing`)}
        </span>
        <button
          type="button"
          class="icon-button"
          aria-label={t("access.position")}
          title={t("access.position")}
          onClick={() => setReading(true)}
        >
          <Icon name="book" />
        </button>
      </form>
      {reading && <PositionDialog table={table} cue={cue} onClose={() => setReading(false)} />}
    </>
  );
}

/** For a player who cannot see why nothing happened. If it is only a move being shown, that is skipped. */
export function sayWhyIdle({ frame, held, arriving, skip }: TableState): void {
  if (arriving) skip();
  else say(frame.status.kind === "over" ? refusalText("game_over") : (held ?? t("access.wait")));
}
