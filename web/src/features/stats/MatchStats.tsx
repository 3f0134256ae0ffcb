import { t } from "../../core/messages";
import type { Finished } from "../../core/storage/history";
import { decimal } from "../review/words";
import { matchFiguresOf } from "./matchFigures";

export function MatchStats({ log }: { log: Finished[] }) {
  const { played, won, pr, estimated, reviewed, games } = matchFiguresOf(log);
  const figures = [
    [t("match.stats.played"), played],
    [t("match.stats.won"), won],
    [t("match.stats.pr"), pr === null ? "—" : decimal(pr, 1)],
    [t("match.stats.reviewed"), t("match.stats.share", { reviewed, games })],
  ];
  return (
    <>
      <dl class="stats-figures match-stats">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet match-stats-how">
        {t("match.stats.how")} {estimated && t("match.stats.estimated")}
      </p>
    </>
  );
}
