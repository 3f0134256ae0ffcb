import { t } from "../../core/messages";
import { other } from "../../core/record";
import type { Outcome } from "../../core/wire";
import { Icon } from "../../ui/Icon";
import type { TableState } from "../contract/game";

type Players = Pick<TableState, "you" | "names">;

export const resultHeadline = ({ you, names }: Players, { winner }: Outcome): string =>
  winner === you ? t("result.youWin") : t("result.wins", { name: names[winner] });

export function resignationText({ you, names }: Players, { winner, reason }: Outcome): string {
  if (reason !== "resign") return "";
  const loser = other(winner);
  return loser === you ? t("result.youResigned") : t("result.resigned", { name: names[loser] });
}

export function Result({
  table,
  outcome,
  onClose,
}: {
  table: TableState;
  outcome: Outcome;
  onClose(): void;
}) {
  return (
    <section class="result" aria-labelledby="result-title">
      <button type="button" class="icon-button" aria-label={t("result.seeBoard")} onClick={onClose}>
        <Icon name="close" />
      </button>
      <table.game.SeatMark seat={outcome.winner} />
      <h2 id="result-title">{resultHeadline(table, outcome)}</h2>
      <p>
        {resignationText(table, outcome)} {table.game.resultText(outcome)}
      </p>
      {table.Afterword && <table.Afterword table={table} />}
    </section>
  );
}
