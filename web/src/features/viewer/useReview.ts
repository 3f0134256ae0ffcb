import { useEffect } from "preact/hooks";
import { useLifetime } from "../../ui/hooks";
import { numberInAddress } from "../../ui/keptInAddress";
import { lookOn } from "../library/background";
import { keepAsItGoes } from "../library/keptReviews";
import type { PastGame } from "../library/pastGames";
import { type Findings, noFindings, Review } from "../review/review";
import type { Replay } from "../review/steps";

type Shown = Replay & { past?: PastGame; kept: Findings | undefined };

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
