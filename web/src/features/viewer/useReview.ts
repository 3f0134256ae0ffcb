import { useEffect } from "preact/hooks";
import { tryServer } from "../../core/referee/onServer";
import { useLifetime } from "../../ui/hooks";
import { numberInAddress } from "../../ui/keptInAddress";
import { lookOn } from "../library/background";
import { keepAsItGoes, keptFindings } from "../library/keptReviews";
import type { PastGame } from "../library/pastGames";
import { type Findings, noFindings, Review } from "../review/review";
import type { Replay, Step } from "../review/steps";

type Shown = Replay & { past?: PastGame; kept: Findings | undefined };

const PROBE_MS = 1500;

/** What this device judged stands only if the player chose that, or the server is away. */
export async function findingsToShow(
  past: PastGame,
  steps: Step[],
  stop: AbortSignal,
): Promise<Findings | undefined> {
  const kept = await keptFindings(past, steps);
  const body = steps.findLast(({ request }) => request)?.request;
  if (!kept?.onDevice || !body || numberInAddress("here", 1)) return kept;
  return (await tryServer({ name: "review", game: past.record.game, body }, stop, PROBE_MS))
    ? undefined
    : kept;
}

/** Goes on from the stored verdicts, and stores the new ones. The reviews in the background wait meanwhile. */
export function useReview({ game, steps, past, kept }: Shown, watched: number): Review {
  const review = useLifetime((closed) => {
    const requests = steps.map(({ request }) => request);
    const onDevice = !!numberInAddress("here", 1);
    const isWhole = requests.every((request, at) => !request || kept?.verdicts[at]);
    const found = kept && (isWhole || kept.onDevice === onDevice) ? kept : noFindings(onDevice);
    const made = new Review(game.name, requests, found, closed);
    if (past) closed.addEventListener("abort", keepAsItGoes(past, steps, made));
    made.watched = watched;
    made.resume();
    return made;
  });
  useEffect(() => (review.done ? undefined : lookOn({ busy: true })), [review.done]);
  return review;
}
