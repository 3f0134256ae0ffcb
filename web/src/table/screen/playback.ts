// Shows a game's frames at a pace that a person can follow, however fast they arrive.
import { useEffect, useRef, useState } from "preact/hooks";
import { actorOf } from "../../core/record";
import type { Frame } from "../../core/wire";
import { pauseMs } from "../../ui/motion";
import type { GameModule } from "../contract/game";
import type { Progress, Session } from "../session/session";

// A page that is further behind than this was away, and jumps to the present.
const MOST_BEHIND = 4;

interface Place {
  id: string;
  index: number;
  /** How many parts of the next frame's move are on the board already. */
  beat: number;
}

export interface Playback {
  frames: Frame[];
  arriving: { frame: Frame; beat: number } | null;
  skip(): void;
}

export function usePlayback(game: GameModule, session: Session, { id, frames }: Progress): Playback {
  const newest = frames.length - 1;
  const [stored, setPlace] = useState<Place>({ id, index: newest, beat: 0 });
  const awaitsOther = (index: number): boolean => {
    const actor = frames[index] ? actorOf(frames[index]) : null;
    return actor !== null && !session.controls(actor);
  };
  // A skip lasts for the rest of that player's turn, some of which may be yet to come.
  const [skipped, setSkipped] = useState(false);
  const waitsAfter = (index: number): number[] => {
    const next = frames[index + 1];
    return next && !skipped && awaitsOther(index) ? game.waits(next) : [];
  };

  const continues = stored.id === id && stored.index <= newest && newest - stored.index <= MOST_BEHIND;
  let { index, beat } = continues ? stored : { index: newest, beat: 0 };
  while (index < newest && beat >= waitsAfter(index).length) [index, beat] = [index + 1, 0];
  if (index === newest) beat = 0;
  const wait = waitsAfter(index)[beat];

  // Time spent waiting for a frame counts toward the pause before it.
  const shown = useRef({ key: "", at: 0 });
  const key = `${id}/${index}/${beat}`;
  if (shown.current.key !== key) shown.current = { key, at: performance.now() };

  useEffect(() => {
    setPlace({ id, index, beat });
    if (wait === undefined) return;
    const left = shown.current.at + pauseMs(wait) - performance.now();
    const timer = setTimeout(setPlace, left, { id, index, beat: beat + 1 });
    return () => clearTimeout(timer);
  }, [id, index, beat, wait]);

  useEffect(() => {
    if (!awaitsOther(newest)) setSkipped(false);
  }, [skipped, id, newest]);

  const next = frames[index + 1];
  return {
    frames: frames.slice(0, index + 1),
    arriving: next ? { frame: next, beat } : null,
    skip() {
      if (next) setSkipped(true);
    },
  };
}
