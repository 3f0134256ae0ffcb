// A match's games, each with its PR, and the figures of the whole.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import { type Digest, digests } from "../../core/storage/reviews";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/router";
import { reviewSoon } from "../library/background";
import { OtherEngines } from "../library/OtherEngines";
import { BackgroundStatus, useServersVerdicts } from "../library/ReviewProgress";
import { useLibrary } from "../library/useLibrary";
import { tallyOf } from "../review/figures";
import { Tally } from "../review/Tally";
import { decimal } from "../review/words";
import { ExportDialog } from "../sharing/dialogs";
import type { WholeMatch } from "../sharing/props";

export interface ReportedGame {
  id: string;
  href: string;
  title: string;
  /** Null if it is unfinished. */
  winner: Seat | null;
  points: number | null;
}

interface Props {
  game: GameModule;
  names: Names;
  you?: Seat | null;
  games: ReportedGame[];
  whole: WholeMatch;
}

type RowProps = Pick<Props, "names" | "you"> & { reported: ReportedGame; digest: Digest | undefined };

function Row({ reported: { href, title, winner, points }, names, you, digest }: RowProps) {
  const rates = SEATS.flatMap((seat) => {
    const pr = digest ? tallyOf([digest.sides[seat]]).pr : null;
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

export function MatchReport({ game, names, you = null, games, whole }: Props) {
  const [exporting, setExporting] = useState(false);
  const found = useLibrary(() => Promise.all(games.map(({ id }) => digests.get(id))));
  useEffect(() => {
    const lacking = games.filter((_, at) => found && !found[at]).map(({ id }) => id);
    if (lacking.length) reviewSoon(game.name, lacking);
  }, [!found]);
  const reviewed = found?.flatMap((digest) => digest ?? []) ?? [];
  useServersVerdicts(found && reviewed);
  const done = reviewed.length === games.length;
  const engines = [...new Set(reviewed.flatMap(({ engine }) => engine || []))];
  return (
    <>
      {game.formats && (
        <button type="button" class="match-export" onClick={() => setExporting(true)}>
          <Icon name="download" />
          {t("match.export")}
        </button>
      )}
      <ul class="rows">
        {games.map((reported, at) => (
          <Row key={reported.id} names={names} you={you} reported={reported} digest={found?.[at]} />
        ))}
      </ul>
      <section class="match-figures" aria-label={t("match.figures")} data-reviewed={done}>
        <BackgroundStatus />
        <p class={done || !found ? "unseen" : "quiet"} role="status">
          {found &&
            (done
              ? t("match.reviewed")
              : t("library.soFar", { reviewed: reviewed.length, games: games.length }))}
        </p>
        {reviewed.length > 0 && (
          <Tally game={game} names={names} games={reviewed.map(({ sides }) => sides)} inMatch />
        )}
        <OtherEngines game={game} digests={reviewed} />
        <small class="quiet">
          {t("match.review.how")} {engines.length > 0 && t("review.engine", { engine: engines.join("; ") })}
        </small>
      </section>
      {exporting && (
        <ExportDialog game={game} names={names} whole={whole} onClose={() => setExporting(false)} />
      )}
    </>
  );
}
