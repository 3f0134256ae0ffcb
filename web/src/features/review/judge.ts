// Asks the referee to judge a move that is being tried, and remembers the verdict for the visit.
import { type Judge, referee } from "../../core/referee";
import type { ReviewRequest, Verdict } from "../../core/wire";

const known = new Map<string, Verdict>();
const keyOf = (game: string, { state, move }: ReviewRequest, here: boolean) =>
  JSON.stringify([game, state, move, here]);

/** Where the server has no engine, this device judges even unasked. */
export async function judge(game: string, request: ReviewRequest, by: Judge, stop: AbortSignal) {
  const onDevice = by === "device";
  const verdict = known.get(keyOf(game, request, onDevice));
  if (verdict) return { verdict, here: onDevice };
  const judged = await referee.review(game, request, request.move, by, stop);
  known.set(keyOf(game, request, judged.here), judged.verdict);
  return judged;
}
