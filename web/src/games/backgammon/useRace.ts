// "Bear off for me": the engine's plays, a whole turn at a time.
import { useEffect, useState } from "preact/hooks";
import { referee } from "../../core/referee";
import { NOTICED_MS } from "../../core/server/patience";
import type { Seat } from "../../core/wire";
import type { TableState } from "../../table/contract/game";
import { useLasted } from "../../ui/hooks";
import { pauseMs } from "../../ui/motion";
import { report } from "../../ui/notice";
import type { Backgammon } from "./types";
import { type BackgammonMove, CHECKERS, OFF } from "./wire";

const WHOLE_RACE_MS = 3500;
const LONGEST_PAUSE_MS = 350;
/** Kept back from each pause, for the referee and the engines. */
const WORK_MS = 80;
const PIPS_A_TURN = 8;

export interface Race {
  on: boolean;
  /** The referee is slow to name the next play. */
  stalled: boolean;
  toggle(): void;
}

export function useRace(table: TableState<Backgammon>): Race {
  const { frame, session, active, actor, yours, arriving } = table;
  const [deadlines, setDeadlines] = useState<Partial<Record<Seat, number>>>({});
  const [plan, setPlan] = useState<{ state: string; move: BackgammonMove } | null>(null);
  const seat = table.you ?? actor ?? 0;
  const deadline = Math.max(...Object.values(deadlines));
  const on = seat in deadlines;
  const againstComputer = table.you !== null && !table.invite;
  const move = frame.moves?.forced ?? (plan?.state === frame.state ? plan.move : null);
  // The cube stays the player's own business.
  const asksPlayer = !!frame.moves?.calls.length;
  const thinking = on && yours && !!frame.moves && !asksPlayer && !move;

  useEffect(() => {
    if (!thinking) return;
    referee
      .choose("backgammon", frame, "hard", session.closed, true)
      .then((answer) => setPlan({ state: frame.state, move: answer.move }), report);
  }, [thinking, frame, session]);

  useEffect(() => {
    if (on && againstComputer && arriving) table.skip();
  });

  /** What is left of the time is shared among the rolls and moves to come. Where a person replies, there is no hurry. */
  const pause = (): number => {
    const { pips, checkers } = frame.view;
    const turns = 1 + Math.max(pips[seat] / PIPS_A_TURN, (CHECKERS - (checkers[seat][OFF] ?? 0)) / 2);
    const racers = Object.keys(deadlines).length;
    const share = (deadline - performance.now()) / (2 * turns * racers) - WORK_MS;
    return Math.min(pauseMs(LONGEST_PAUSE_MS), againstComputer || racers > 1 ? share : Infinity);
  };

  const due = on && active && !thinking && !asksPlayer;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => (move ? session.play(move, true) : session.roll()), pause());
    return () => clearTimeout(timer);
  }, [due, frame]);

  return {
    on,
    stalled: useLasted(thinking, NOTICED_MS, frame),
    toggle: () =>
      setDeadlines(on ? {} : { ...deadlines, [seat]: performance.now() + pauseMs(WHOLE_RACE_MS) }),
  };
}
