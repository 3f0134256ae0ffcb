import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { listFinished, localDay } from "../../core/storage/history";
import type { GameModule } from "../../table/contract/game";
import { Choices } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { lazy } from "../../ui/lazy";
import { BOARD_RECORDS, boardsOf, type Figure, figuresOf } from "./figures";
import { figureText } from "./format";

const MatchStats = lazy(async () => (await import("./MatchStats")).MatchStats, {
  texts: ["match"],
  section: true,
});

export function StatsPanel({ game }: { game: GameModule }) {
  const log = useLoaded(game.name, () => listFinished(game.name));
  const [chosen, choose] = useState<string>();
  const boards = boardsOf(log ?? [], game.scoring);
  const board = chosen ?? boards[0] ?? "";
  const figures = figuresOf(log ?? [], game.scoring, board, localDay(Date.now()));
  return (
    <section class="section stats" aria-labelledby="stats-title" aria-busy={!log}>
      <h2 id="stats-title">{t("stats.title")}</h2>
      <dl class="stats-figures">
        {(Object.keys(figures) as Figure[]).map((figure) => (
          <div key={figure}>
            <dt data-board={boards.length > 1 && BOARD_RECORDS.includes(figure) ? board : undefined}>
              {t(`stats.${figure}`)}
            </dt>
            <dd>{log && figureText(figure, figures[figure])}</dd>
          </div>
        ))}
      </dl>
      {board && (
        <Choices
          legend={t("stats.board")}
          value={board}
          onChange={choose}
          choices={boards.toSorted().map((value) => ({ value, label: value }))}
        />
      )}
      {log?.some(({ match, you }) => match && you !== null) && <MatchStats log={log} />}
      <details>
        <summary>{t("stats.how")}</summary>
        <p>{t("stats.how.games")}</p>
        <p>{t("stats.how.records")}</p>
        <p>{t(`${game.name}.scoring`)}</p>
        <p>{t("stats.how.aids")}</p>
        <p>{t("stats.how.streak")}</p>
      </details>
    </section>
  );
}
