// How far the reviews in the background have got.
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { isBare } from "../../core/record";
import { troubleText } from "../../core/server/patience";
import { listFinished } from "../../core/storage/history";
import { gameIdsOf, listFiled, ownNames, ownSeat } from "../../core/storage/matches";
import { type Digest, listDigests } from "../../core/storage/reviews";
import { shelvingFailed } from "../../core/storage/shelf";
import type { GameModule } from "../../table/contract/game";
import { useLoaded } from "../../ui/hooks";
import { EngineChoice } from "../review/EngineChoice";
import {
  askServerAbout,
  lookOn,
  reviewInBackground,
  reviewSoon,
  setStopped,
  underWay,
  waiting,
} from "./background";

export function BackgroundStatus() {
  useEffect(() => {
    reviewInBackground();
    return lookOn({});
  }, []);
  const { games, done, stopped } = waiting.value;
  const review = underWay.value;
  const total = done + games.length;
  const text = t("library.reviewing", { done, total, stopped });
  return (
    <>
      {shelvingFailed.value && (
        <p class="banner warning" role="alert">
          {t("library.unsaved")}
        </p>
      )}
      {review && <EngineChoice review={review} />}
      {total > 0 && (
        <div class="match-progress">
          <p>{(!stopped && troubleText()) || text}</p>
          <button type="button" onClick={() => setStopped(!stopped)}>
            {t(stopped ? "review.resume" : "review.stop")}
          </button>
          <progress
            max={total}
            value={done + (review?.total ? review.judged / review.total : 0)}
            aria-label={text}
          />
        </div>
      )}
    </>
  );
}

/** Has the server judge anew what this device has judged. */
export function useServersVerdicts(digests: Digest[] | undefined): void {
  useEffect(() => {
    const rough = digests?.filter(({ onDevice }) => onDevice) ?? [];
    askServerAbout(rough.map(({ game, id }) => ({ game, id })));
  }, [!digests]);
}

/** The player's own games that have no review and are not waiting for one, newest first. */
async function lacking(game: string, digests: Digest[]): Promise<string[]> {
  const [log, filed] = await Promise.all([listFinished(game), listFiled(game)]);
  const known = new Set([...digests, ...waiting.peek().games].map(({ id }) => id));
  const played = log.filter(({ you, record }) => you !== null && !isBare(record)).map(({ id }) => id);
  const brought = filed.filter(({ players }) => ownSeat(players) !== null).flatMap(gameIdsOf);
  return [...played.reverse(), ...brought].filter((id) => !known.has(id));
}

/** For a page that draws on all of the player's games: it starts the reviews that are missing. */
export function ReviewProgress({ game }: { game: GameModule }) {
  const digests = useLoaded(JSON.stringify(ownNames()), () => listDigests(game.name));
  useEffect(() => {
    if (digests) void lacking(game.name, digests).then((ids) => ids.length && reviewSoon(game.name, ids));
  }, [digests]);
  useServersVerdicts(digests);
  return <BackgroundStatus />;
}
