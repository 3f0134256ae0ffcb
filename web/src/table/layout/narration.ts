// Tells and sounds what happens at the table, each thing once.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Outcome } from "../../core/wire";
import { announce } from "../../ui/Announcer";
import { playSound } from "../../ui/sound";
import type { TableState } from "../contract/game";
import { isLoss, resignationText, resultHeadline } from "./Result";

/** A page that gains more frames than this at once is catching up. */
export const MOST_AT_ONCE = 2;
const MOST_TOLD = 4;

function resultOf(table: TableState, outcome: Outcome): string {
  const { how = resignationText(table, outcome), score = table.game.resultText(outcome) } =
    table.ending ?? {};
  return `${resultHeadline(table, outcome)}. ${how} ${score}`;
}

/** Whose turn it is and what to do, or how the game ended. */
export function cueOf(table: TableState, prompt: string | null): string {
  const { status } = table.frame;
  if (status.kind === "over") return resultOf(table, status);
  return table.held ?? ((table.yours && prompt) || t("play.turnOf", { name: table.names[table.actor ?? 0] }));
}

/** The events that led to the frames from `first` on. */
export const eventsFrom = (table: TableState, first: number): string[] =>
  table.frames.flatMap((frame, at) => {
    const before = at >= first && table.frames[at - 1];
    return before && (frame.played || frame.status.kind !== "over")
      ? table.game.speech.event(table, before, frame)
      : [];
  });

export function useNarration(table: TableState, cue: string, trouble: string | null): void {
  const { frames, frame, game } = table;
  const told = useRef({ length: frames.length, cue: "" });
  useLayoutEffect(() => {
    const before = told.current;
    const newFrames = frames.length - before.length;
    if (!newFrames && cue === before.cue) return;
    told.current = { length: frames.length, cue };

    const events = eventsFrom(table, Math.max(before.length, frames.length - MOST_TOLD));
    for (const event of events) if (event) announce(event);
    if (newFrames < 0) announce(t("access.takenBack"));
    // The telling of a roll already says who plays what.
    const justRolled = newFrames > 0 && game.speech.sound(frame) === "dice";
    if (!justRolled && (cue !== before.cue || table.yours)) announce(cue);

    if (newFrames < 1 || newFrames > MOST_AT_ONCE) return;
    for (const sound of new Set(frames.slice(-newFrames).map(game.speech.sound))) if (sound) playSound(sound);
    if (frame.status.kind === "over") playSound(isLoss(table, frame.status) ? "loss" : "win");
  });
  useLayoutEffect(() => {
    if (trouble) announce(trouble);
  }, [trouble]);
}
