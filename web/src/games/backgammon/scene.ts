// What lies on the board at this instant: the position, the steps made so far, and the dice.

import { actorOf, other, SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import type { TableState } from "../../table/contract/game";
import type { Throw } from "./Dice";
import { afterSteps, stepsOf } from "./turn";
import type { Backgammon, Checkers, Step } from "./types";

type Shown = Pick<
  TableState<Backgammon>,
  "frame" | "frames" | "arriving" | "actor" | "you" | "near" | "advised"
>;

export interface LastMove {
  seat: Seat;
  steps: Step[];
  /** The next roll is on the board, and matters more. */
  old: boolean;
}

export interface Scene {
  checkers: Checkers;
  throws: Throw[];
  lastMove: LastMove | null;
  /** Whose checker has just been sent to the bar. */
  hit: Seat | null;
}

function currentThrows(
  { frame, frames, actor, advised, near }: Shown,
  steps: Step[],
  swapped: boolean,
): Throw[] {
  const { dice, dice_to_play, opening } = frame.view;
  const id = String(frames.length - 1);
  if (!dice || actor === null) return [];
  if (!dice_to_play.length) {
    return SEATS.map((seat) => ({
      id: `${id}/${seat}`,
      seat,
      dice: [{ value: dice[seat], colour: seat, spent: false }],
    }));
  }
  const used = steps.map(({ die }) => die);
  // A die that no legal play can use is shown as spent too.
  const finished = frame.moves?.nodes.length === 1;
  // They are drawn in the order in which a tap would use them.
  const faces = (swapped ? dice_to_play.toReversed() : dice_to_play).map((value) => {
    const usedAt = used.indexOf(value);
    if (usedAt >= 0) used.splice(usedAt, 1);
    const colour = opening && dice[actor] !== value ? other(actor) : actor;
    return { value, colour, spent: usedAt >= 0 || finished };
  });
  // No step crosses the board in the near player's half, so there the dice are clear of a coach's arrows.
  return [{ id, seat: advised ? near : actor, dice: faces }];
}

const victimOf = (seat: Seat, steps: Step[]): Seat | null =>
  steps.some(({ hit }) => hit) ? other(seat) : null;

export function sceneOf(table: Shown, made: Step[] = [], finished = false, swapped = false): Scene {
  const { frame, frames, arriving, actor } = table;
  const incoming = arriving?.frame.played ? stepsOf(arriving.frame.played).slice(0, arriving.beat) : null;
  const steps = incoming ?? made;
  const checkers = afterSteps(frame.view.checkers, actor ?? 0, steps);
  const throws = currentThrows(table, steps, swapped);
  if (finished && made.length) for (const die of throws[0]?.dice ?? []) die.spent = true;
  const now = { checkers, throws, lastMove: null, hit: victimOf(actor ?? 0, steps) };

  const playedAt = frames.findLastIndex(({ played }) => played);
  const played = frames[playedAt]?.played;
  const before = frames[playedAt - 1];
  if (!played || !before || steps.length || table.advised) return now;
  const seat = actorOf(before) ?? 0;
  const lastMove = { seat, steps: stepsOf(played), old: throws.length > 0 };
  const hit = victimOf(seat, lastMove.steps);
  // A player needs no reminder of their own move, unless a double asks what it has led to.
  if (seat === table.you && !frame.view.stakes?.cube?.doubles) return { ...now, hit };
  const dice = played.dice.toSorted((a, b) => b - a).map((value) => ({ value, colour: seat, spent: false }));
  const past = { id: String(playedAt - 1), seat, dice, past: true };
  return { checkers, throws: lastMove.old ? throws : [past], lastMove, hit };
}
