import { useEffect, useRef } from "preact/hooks";
import { MOST_AT_ONCE } from "../../table/layout/narration";
import { playSound } from "../../ui/sound";
import { vibrate } from "../../ui/vibration";
import type { Checkers } from "./types";
import { BAR } from "./wire";

/** A sound for each checker as it moves on the screen, whoever moves it, and a vibration for a hit. */
export function useStepSounds(checkers: Checkers, frames: number): void {
  const heard = useRef({ checkers, frames });
  useEffect(() => {
    const before = heard.current;
    heard.current = { checkers, frames };
    if (String(checkers) === String(before.checkers) || frames - before.frames > MOST_AT_ONCE) return;
    // A checker that returns to the bar alone was not hit: its entry was undone.
    const bothChanged = checkers.every((side, seat) => String(side) !== String(before.checkers[seat]));
    const sentBack = checkers.some((side, seat) => (side[BAR] ?? 0) > (before.checkers[seat]?.[BAR] ?? 0));
    const hit = bothChanged && sentBack;
    playSound(hit ? "hit" : "land");
    if (hit) vibrate();
  });
}
