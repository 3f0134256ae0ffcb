import { lastFrame } from "../../core/record";
import { referee } from "../../core/referee";
import type { Analysis } from "../../table/contract/analysis";
import { findPosition } from "../sharing/calls";

/** The board's id for a position given in any way. Throws the server's refusal. */
export async function readPosition(
  game: string,
  analysis: Analysis,
  text: string,
  stop: AbortSignal,
): Promise<string> {
  const own = analysis.idIn(text);
  if (own) return own;
  const { ids, scored, record } = await findPosition(game, { text }, stop);
  return (
    analysis.idIn(Object.values(ids).join(" ")) ??
    analysis.idOf(lastFrame(await referee.replay(scored ?? record, stop)))
  );
}
