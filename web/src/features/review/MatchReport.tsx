// A match's games, each with its PR, and the figures of the whole.
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import { Refusal, refusalOnly } from "../../core/server/api";
import type { Finished } from "../../core/storage/history";
import type { Names } from "../../core/storage/save";
import type { GameRecord, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/router";
import { ExportDialog } from "../sharing/dialogs";
import type { WholeMatch } from "../sharing/props";
import { EngineChoice } from "./EngineChoice";
import { useKeptErrors } from "./errors";
import { type Judged, tallyOf } from "./figures";
import { Review } from "./judge";
import { judgedIn, replayOf, type Step } from "./steps";
import { Tally } from "./Tally";
import { decimal, statusOf } from "./words";

export interface ReportedGame {
  record: GameRecord;
  href: string;
  title: string;
  /** Null if it is unfinished. */
  winner: Seat | null;
  points: number | null;
  logged?: Finished;
}

interface Props {
  game: GameModule;
  names: Names;
  you?: Seat | null;
  games: ReportedGame[];
  whole: WholeMatch;
}

type RowProps = Pick<Props, "names" | "you"> & { reported: ReportedGame; moves: Judged[] | null };

function Row({ reported: { href, title, winner, points, logged }, names, you, moves }: RowProps) {
  useKeptErrors(logged, moves);
  const rates = SEATS.flatMap((seat) => {
    const pr = moves && tallyOf(moves, seat).pr;
    return pr === null ? [] : `${names[seat]} ${decimal(pr, 1)}`;
  });
  return (
    <li>
      <Link href={href}>
        {title}{" "}
        <small>
          {winner === null
            ? t("match.game.unfinished")
            : t("match.game.won", { you: winner === you, name: names[winner], points: points ?? 0 })}
        </small>{" "}
        <small class="rates">{rates.length > 0 && `PR: ${rates.join(" · ")}`}</small>
      </Link>
    </li>
  );
}

function Rows({ games, judged = [], ...players }: Props & { judged?: (Judged[] | null)[] }) {
  return (
    <ul class="rows">
      {games.map((reported, at) => (
        <Row key={reported.href} {...players} reported={reported} moves={judged[at] ?? null} />
      ))}
    </ul>
  );
}

function Figures({ review, moves, game, names }: Props & { review: Review; moves: Judged[] }) {
  const stopped = review.stopped.value;
  const { progress, trouble } = statusOf(review);
  return (
    <section class="match-figures" aria-label={t("match.figures")} data-reviewed={review.done}>
      <EngineChoice review={review} />
      {!review.done && (
        <div class="match-progress">
          <p>{trouble || progress}</p>
          <button type="button" onClick={() => (stopped ? review.resume() : review.stop())}>
            {t(stopped ? "review.resume" : "review.stop")}
          </button>
          <progress max={review.total} value={review.judged} aria-label={progress} />
        </div>
      )}
      <p class="unseen" role="status">
        {review.done && t("match.reviewed")}
      </p>
      {moves.length > 0 && <Tally game={game} names={names} moves={moves} />}
      <small class="quiet">{t("match.review.how")}</small>
    </section>
  );
}

function Reviewed({ steps, ...props }: Props & { steps: Step[][] }) {
  // A review works from the end, so the first game goes last.
  const order = steps.toReversed();
  const requests = order.flat().map(({ request }) => request);
  const review = useLifetime((closed) => new Review(props.game.name, requests, 0, false, closed));
  const verdicts = [...review.verdicts.value];
  const judged = order.map((own) => judgedIn(own, verdicts.splice(0, own.length))).reverse();
  const isWhole = (moves: Judged[], at: number) =>
    moves.length === steps[at]?.filter(({ request }) => request).length;
  return (
    <>
      <Rows {...props} judged={judged.map((moves, at) => (isWhole(moves, at) ? moves : null))} />
      <Figures {...props} review={review} moves={judged.flat()} />
    </>
  );
}

export function MatchReport(props: Props) {
  const { game, names, games, whole } = props;
  const closed = useLifetime((signal) => signal);
  const [exporting, setExporting] = useState(false);
  const steps = useLoaded(game, async () => {
    const all: Step[][] = [];
    for (const { record } of games) {
      const replay = await replayOf(game, record, closed).catch(refusalOnly);
      all.push(replay instanceof Refusal ? [] : replay.steps);
    }
    return all;
  });
  return (
    <>
      {game.formats && (
        <button type="button" class="match-export" onClick={() => setExporting(true)}>
          <Icon name="download" />
          {t("match.export")}
        </button>
      )}
      {steps ? <Reviewed {...props} steps={steps} /> : <Rows {...props} />}
      {exporting && (
        <ExportDialog game={game} names={names} whole={whole} onClose={() => setExporting(false)} />
      )}
    </>
  );
}
