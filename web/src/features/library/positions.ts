// From a mistake in a digest to its position.
import { t } from "../../core/messages";
import { Refusal, refusalOnly } from "../../core/server/api";
import { placeInFile } from "../../core/storage/matches";
import type { Mistake } from "../../core/storage/mistakes";
import type { Frame, GameRecord, Seat, Verdict } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { pastAddress } from "../../ui/pastAddress";
import { replayOf } from "../review/steps";
import { keptFindings } from "./keptReviews";
import { againstText, dayText, filedDayText, namesInFile, namesOf } from "./names";
import { findPastGame, type PastGame } from "./pastGames";

export interface OpenedMistake {
  /** The game up to the mistake. */
  record: GameRecord;
  /** Those of `record`, and the module that shows them. */
  frames: Frame[];
  shownBy: GameModule;
  seat: Seat;
  /** The mistake as the move list gives it. */
  played: string;
  verdict: Verdict;
  onDevice: boolean;
  /** Which game it is from, in a line. */
  source: string;
  /** Its move in the review, from which "Back" returns to the page that is showing. */
  href: string;
}

function sourceOf(game: GameModule, past: PastGame): { source: string; match: string | undefined } {
  const [names, day, match, number] = past.logged
    ? [
        namesOf(game, past.logged),
        dayText(past.logged.finishedAt),
        past.logged.match?.id,
        past.logged.match?.number,
      ]
    : [
        namesInFile(game, past.entry),
        filedDayText(past.entry),
        past.entry.id,
        (placeInFile(past.id)?.at ?? 0) + 1,
      ];
  const parts = [againstText(names), number && t("library.game", { number }), day];
  return { source: parts.filter(Boolean).join(" · "), match };
}

/** Null if its game or review has gone meanwhile. */
export async function openMistake(
  game: GameModule,
  { gameId, at }: Mistake,
  stop: AbortSignal,
): Promise<OpenedMistake | null> {
  const past = await findPastGame(gameId);
  const replay = past && (await replayOf(game, past.record, stop).catch(refusalOnly));
  if (!past || !replay || replay instanceof Refusal) return null;
  const found = await keptFindings(past, replay.steps);
  const place = replay.steps.findIndex(({ frame, request }) => request && frame === at);
  const [move, verdict] = [replay.steps[place]?.move, found?.verdicts[place]];
  if (!found || !move || !verdict) return null;
  const { source, match } = sourceOf(game, past);
  return {
    record: { ...past.record, actions: past.record.actions.slice(0, at - 1) },
    frames: replay.frames.slice(0, at),
    shownBy: replay.game,
    seat: move.seat,
    played: move.text,
    verdict,
    onDevice: found.onDevice,
    source,
    href: pastAddress(game.name, {
      match,
      game: gameId,
      move: String(place),
      from: location.pathname + location.search,
    }),
  };
}
