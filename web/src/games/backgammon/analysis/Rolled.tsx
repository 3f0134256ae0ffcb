// A rollout's figures.
import { t } from "../../../core/messages";
import { chancesIn, cubeVerdict, signed } from "../figures";
import type { BackgammonRollout, RolledLine } from "../wire";
import { nameOf } from "./words";

const within = (figure: number, margin: number | null): string =>
  margin === null ? signed(figure) : `${signed(figure)} ± ${signed(margin).replace("+", "")}`;

function Row({ name, line, aside }: { name: string; line: RolledLine; aside?: string }) {
  return (
    <li>
      <b>{name}</b>
      <span>
        <span class="unseen">{t("backgammon.coach.equity")} </span>
        {within(line.equity, line.margin)}
      </span>
      <small>{t("backgammon.analysis.chances", chancesIn(line))}</small>
      <small>{aside}</small>
    </li>
  );
}

export function Rolled({ report: { plays, cube, position } }: { report: BackgammonRollout }) {
  return (
    <ul class="rolled">
      {plays.map((play, rank) => (
        <Row
          key={play.text}
          name={nameOf(play)}
          line={play}
          aside={rank ? `(${within(-play.loss, play.loss_margin)})` : t("backgammon.coach.best")}
        />
      ))}
      {position && <Row name={t("backgammon.analysis.beforeRoll")} line={position} />}
      {cube && (
        <>
          <Row name={t("backgammon.coach.no_double")} line={cube.no_double} />
          <Row name={t("backgammon.coach.double_take")} line={cube.double_take} />
          <li>
            <b>{t("backgammon.coach.double_pass")}</b>
            <span>{signed(cube.double_pass)}</span>
          </li>
        </>
      )}
    </ul>
  );
}

export function conclusion({ plays: [best], cube, settled }: BackgammonRollout): string {
  const choice = cube ? cubeVerdict(cube) : best && t("backgammon.analysis.leads", { play: nameOf(best) });
  return [choice, !settled && t("analysis.rollout.unsettled")].filter(Boolean).join(" ");
}
