import { t } from "../../core/messages";
import { loadTexts } from "../../core/messages/loading";
import { referee } from "../../core/referee";
import type { Frame, GameRecord, ReviewRequest, Verdict } from "../../core/wire";
import { type Deed, deedAt } from "../../table/contract/calls";
import type { GameModule } from "../../table/contract/game";
import { moduleFor } from "../../table/contract/moduleFor";
import { isMistake, type Judged } from "./figures";

/** A place at which the viewer stops. */
export interface Step {
  /** The index of the frame to show. */
  frame: number;
  /** What led here; null at the start, and at an end that no move brought about. A call has the next move's number. */
  move: (Deed & { number: number; isCall: boolean }) | null;
  request: ReviewRequest | null;
  /** The frame in which the move was chosen. */
  before?: Frame;
}

export interface Replay {
  /** The module that shows this record. */
  game: GameModule;
  frames: Frame[];
  steps: Step[];
}

/** The position before the first move, then the one after each move or call. */
function stepsOf(game: GameModule, { actions }: GameRecord, frames: Frame[]): Step[] {
  let moved = 0;
  const moves = frames.flatMap(({ call }, frame): Step[] => {
    const [deed, before, action] = [deedAt(game, frames, frame), frames[frame - 1], actions[frame - 1]];
    if (!deed || !before) return [];
    const text = action?.type === "illegal" ? t("match.illegalPlay", { move: deed.text }) : deed.text;
    const move = { ...deed, text, number: call ? moved + 1 : ++moved, isCall: !!call };
    // Neither an offer nor its answer is judged, nor a double that was not on offer, nor an illegal play.
    const isJudged =
      action?.type === "move" && before.status.kind === "turn" && actions[frame - 2]?.type !== "offer";
    return [{ frame, move, before, request: isJudged ? { state: before.state, move: action.move } : null }];
  });
  const last = frames.length - 1;
  const endsEarly = last > 0 && frames[last]?.status.kind === "over" && moves.at(-1)?.frame !== last;
  const start = (moves[0]?.frame ?? (endsEarly ? last : last + 1)) - 1;
  const stop = (frame: number): Step => ({ frame, move: null, request: null });
  return [stop(start), ...moves, ...(endsEarly ? [stop(last)] : [])];
}

export async function replayOf(single: GameModule, record: GameRecord, stop: AbortSignal): Promise<Replay> {
  const frames = await referee.replay(record, stop);
  const game = await moduleFor(single, frames);
  if (record.actions.some(({ type }) => type === "illegal")) await loadTexts("match");
  return { game, frames, steps: stepsOf(game, record, frames) };
}

export const judgedIn = (steps: Step[], verdicts: (Verdict | undefined)[]): Judged[] =>
  steps.flatMap(({ move }, at) => {
    const verdict = verdicts[at];
    return move && verdict ? [{ at, ...move, verdict }] : [];
  });

/** Not doubling is worth a stop only where there was something to decide. */
export const isPassedOver = ({ move }: Step, verdict: Verdict | undefined): boolean =>
  !!move?.silent && !(verdict && (verdict.counts || isMistake(verdict)));
