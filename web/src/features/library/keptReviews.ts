// Between a review and the browser's storage.
import * as v from "valibot";
import { shortHash } from "../../core/shortHash";
import { actionsText, type Finished, hadHelp, noteOn } from "../../core/storage/history";
import { filed } from "../../core/storage/matches";
import { pack, unpack } from "../../core/storage/packing";
import {
  DIGEST,
  type Digest,
  digests,
  forgetReview,
  noteChange,
  REVIEW,
  reviews,
} from "../../core/storage/reviews";
import type { GameRecord, Verdict } from "../../core/wire";
import { findGame } from "../../games/registry";
import { lossesOf, sideOf } from "../review/figures";
import type { Findings, Review } from "../review/review";
import { judgedIn, type Step } from "../review/steps";
import type { PastGame } from "./pastGames";
import { printerFor } from "./sameness";

/** A reload costs at most this much of a review's work. */
const BETWEEN_SAVES_MS = 1000;

const VERDICTS = v.record(
  v.string(),
  v.custom<Verdict>((verdict) => v.is(v.object({ grade: v.string(), advice: v.object({}) }), verdict)),
);

export const hashOf = ({ options, actions }: GameRecord): string =>
  shortHash([options, actionsText(actions)]);

/** Undefined if there are none, or they are damaged, or are of a game that has since ended otherwise. */
export async function keptFindings({ id, record }: PastGame, steps: Step[]): Promise<Findings | undefined> {
  const kept = await reviews.get(id);
  if (kept?.of !== hashOf(record)) return undefined;
  const { success, output } = v.safeParse(VERDICTS, await unpack(kept.packed).catch(() => null));
  if (!success) return undefined;
  const verdicts = steps.map(({ frame, request }) => (request ? output[frame] : undefined));
  return { engine: kept.engine, onDevice: kept.onDevice, verdicts };
}

async function playedOf(logged: Finished): Promise<Digest["played"]> {
  const { you, finishedAt, match, record, outcome } = logged;
  const game = findGame(record.game);
  const told = game?.formats && (await printerFor(game))(record, outcome.winner);
  const print = told?.opening && { print: told.print };
  return { you, time: finishedAt, matchId: match?.id ?? null, aided: hadHelp(logged), ...print };
}

/** What the log notes of a review, for the statistics of matches. */
export function errorsIn(
  { match, you }: Finished,
  { sides, onDevice }: Pick<Digest, "sides" | "onDevice">,
): Finished["errors"] {
  if (!match || you === null) return undefined;
  const [lost, decisions] = lossesOf([sides[you]]);
  return { lost, decisions, onDevice };
}

async function keepDigest(
  { id, record, logged }: PastGame,
  steps: Step[],
  findings: Findings,
): Promise<void> {
  const { engine, onDevice, verdicts } = findings;
  const moves = judgedIn(steps, verdicts);
  const identity = await findGame(record.game)?.identity?.();
  const placed = steps.map(({ frame, move, before }) => ({
    frame,
    position: move && before ? shortHash(identity?.decisionIn(before, move.seat) ?? before.state) : "",
  }));
  const sides: Digest["sides"] = [sideOf(moves, 0, placed), sideOf(moves, 1, placed)];
  const judged = { id, of: hashOf(record), engine, onDevice, game: record.game, sides };
  const times = { reviewedAt: (await digests.get(id))?.reviewedAt ?? Date.now(), judgedAt: Date.now() };
  await digests.put({
    version: DIGEST.version,
    ...judged,
    ...times,
    ...(logged && { played: await playedOf(logged) }),
  });
  const errors = logged && errorsIn(logged, judged);
  if (errors) await noteOn(logged, { errors });
}

/** A whole review gives way only to another, and the server's not to this device's. */
async function keep(past: PastGame, steps: Step[], findings: Findings, whole: boolean): Promise<void> {
  const { engine, onDevice, verdicts } = findings;
  const [id, of, held] = [past.id, hashOf(past.record), await reviews.get(past.id)];
  if (held?.whole && held.of === of && (!whole || (onDevice && !held.onDevice))) return;
  const packed = await pack(Object.fromEntries(steps.map(({ frame }, at) => [frame, verdicts[at]])));
  await reviews.put({ version: REVIEW.version, id, of, engine, onDevice, whole, packed });
  if (whole) await keepDigest(past, steps, findings);
  if (!past.logged && !(await filed.get(past.entry.id))) await forgetReview(id);
  if (whole) noteChange();
}

/** Stores the review as it goes. The function returned stores what is left, and resolves when all is stored. */
export function keepAsItGoes(past: PastGame, steps: Step[], review: Review): () => Promise<void> {
  let saving = Promise.resolve();
  let saved = review.findings.peek();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => {
    const [findings, whole] = [review.findings.peek(), review.done];
    clearTimeout(timer);
    timer = undefined;
    if (findings !== saved && (whole || review.judged))
      saving = saving.then(() => keep(past, steps, findings, whole));
    saved = findings;
    return saving;
  };
  review.findings.subscribe(() => {
    if (review.done) void save();
    else timer ??= setTimeout(save, BETWEEN_SAVES_MS);
  });
  // One that was whole from the start has no move to judge, or was cut off before its digest was written.
  if (review.done) {
    const findings = saved;
    saving = digests.get(past.id).then(async (digest) => {
      if (digest?.of !== hashOf(past.record)) await keep(past, steps, findings, true);
    });
  }
  return save;
}
