// What only the analysis board asks, apart so that no other page loads it.
import { startSpareReferee } from "../offline/referee";
import { type Ask, askHere, type Question } from "../offline/state";
import { TIMEOUT_MS } from "../server/patience";
import type { AnalyseAnswer, Frame, Plan, Rolled } from "../wire";
import { askServer, tryServer } from "./onServer";
import { serverFirst } from "./routing";

export async function analyse(game: string, { state }: Frame, stop: AbortSignal): Promise<unknown> {
  return (await serverFirst<AnalyseAnswer>({ name: "analyse", game, body: { state } }, stop)).answer.analysis;
}

/** `here` if this device is playing the games. */
export type Rolling = Rolled & { here: boolean };

/** Each batch of a rollout, after `earlier`. Whoever began it must finish it, as two engines' games do not add up. */
export async function* rollOut(
  game: string,
  { state }: Frame,
  plan: Plan,
  earlier: Rolling | null,
  stop: AbortSignal,
): AsyncGenerator<Rolling> {
  const after = (batch: Rolled | null | undefined): Question => ({
    name: "rollout",
    game,
    body: { state, ...plan, progress: batch?.progress ?? null },
  });
  let batch: Rolled | null | undefined = earlier;
  let here = !!earlier?.here;
  if (!earlier && askHere.value) {
    batch = await tryServer<Rolled>(after(null), stop, TIMEOUT_MS);
    here = !batch;
    if (batch) yield { ...batch, here };
  }
  const ask: Ask = here ? await startSpareReferee(stop) : askServer;
  while (!batch || batch.trials < plan.trials) {
    batch = await ask<Rolled>(after(batch), stop);
    yield { ...batch, here };
  }
}
