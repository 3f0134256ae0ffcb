import { t } from "../../core/messages";
import { listFinished } from "../../core/storage/history";
import type { GameModule } from "../../table/contract/game";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { WaitingNote } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { expectedOfFace, type Tally, tally, verdictOn } from "./fairness";
import { allThrows, loggedThrows, type Side } from "./throws";

const [COLUMN, TOP, HEIGHT] = [50, 20, 110];
const FLOOR = TOP + HEIGHT;

function Chart({ counted }: { counted: Tally }) {
  const { faces } = counted;
  const expected = expectedOfFace(counted);
  const band = 1.96 * Math.sqrt((expected * 5) / 6);
  const heightOf = (count: number) => (HEIGHT * Math.max(count, 0)) / Math.max(...faces, expected + band);
  const width = faces.length * COLUMN;
  const counts = faces.map((count, at) => t("dice.face", { face: at + 1, count })).join("; ");
  return (
    <svg
      class="dice-chart"
      viewBox={`0 0 ${width} ${FLOOR + 32}`}
      role="img"
      aria-label={t("dice.chart", { counts, expected })}
    >
      <rect
        class="band"
        y={FLOOR - heightOf(expected + band)}
        width={width}
        height={heightOf(expected + band) - heightOf(expected - band)}
      />
      {faces.map((count, at) => (
        <g key={at} transform={`translate(${(at + 0.5) * COLUMN} 0)`}>
          <rect class="bar" x="-14" y={FLOOR - heightOf(count)} width="28" height={heightOf(count)} rx="3" />
          <text y={TOP - 8}>{count}</text>
          <rect class="face" x="-11" y={FLOOR + 7} width="22" height="22" rx="5" />
          <text y={FLOOR + 23}>{at + 1}</text>
        </g>
      ))}
      <path d={`M0 ${FLOOR - heightOf(expected)}H${width}`} />
    </svg>
  );
}

function SideCard({ game, side, counted }: { game: GameModule; side: Side; counted: Tally }) {
  const { kind, odds } = verdictOn(counted);
  return (
    <section class="card" data-side={side}>
      <h2>
        {t(`${game.name}.dice.side`, { side })} <small>{t("dice.rolls", { count: counted.rolls })}</small>
      </h2>
      <p class={kind === "suspect" ? "banner warning" : "banner"}>{t(`dice.verdict.${kind}`, { odds })}</p>
      <Chart counted={counted} />
      <p>{t("dice.doubles", { count: counted.doubles, expected: counted.rolls / 6 })}</p>
    </section>
  );
}

export function DicePage({ game }: { game: GameModule }) {
  const closed = useLifetime((signal) => signal);
  const log = useLoaded(game, () => listFinished(game.name));
  const all = useLoaded(log, async () => log && allThrows(game, log, closed));
  const sides = all ?? loggedThrows(log ?? []);
  return (
    <Page title={t("page.dice")}>
      <section class="welcome">
        <h1>{t("page.dice")}</h1>
        <p class="lead">{t("dice.lead")}</p>
      </section>
      {!all && <WaitingNote />}
      <div class="cards">
        {sides.map(([side, throws]) => (
          <SideCard key={side} game={game} side={side} counted={tally(throws)} />
        ))}
      </div>
      {sides.length > 0 && <p class="footnote">{t("dice.legend")}</p>}
      {all?.length === 0 && <p class="footnote">{t("dice.none")}</p>}
      <section class="section">
        <h2>{t("dice.source")}</h2>
        <p class="footnote">{t("dice.source.detail")}</p>
      </section>
    </Page>
  );
}
