// From a set-up to the rules' own frame of it.
import { lastFrame, newRecord } from "../../../core/record";
import { referee } from "../../../core/referee";
import type { Action, Frame } from "../../../core/wire";
import type { Backgammon } from "../types";
import type { Setup } from "./setup";

const GAME = "backgammon";

export const stepped = async (from: Frame, action: Action, stop: AbortSignal) =>
  (await referee.step(GAME, from, action, stop)) as Frame<Backgammon>;

export const recordOf = ({ checkers, seat, terms, cube: { value, owner } }: Setup) =>
  newRecord(GAME, {
    setup: { checkers, seat },
    ...(terms && { match: terms, transcript: { cube: value, owner } }),
  });

export async function frameOf(setup: Setup, stop: AbortSignal): Promise<Frame<Backgammon>> {
  let frame = lastFrame(await referee.replay(recordOf(setup), stop)) as Frame<Backgammon>;
  if (setup.cube.doubles) return stepped(frame, { type: "move", move: "double" }, stop);
  if (!setup.dice) return frame;
  if (frame.moves?.calls.includes("roll")) frame = await stepped(frame, { type: "move", move: "roll" }, stop);
  return stepped(frame, { type: "chance", values: setup.dice }, stop);
}
