import { t } from "../../core/messages";
import { range } from "../../core/range";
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

/** Where two share a device, one of them has always won. */
export const isLoss = ({ you }: Players, { winner }: Outcome): boolean => you !== null && winner !== you;

function Confetti() {
  return (
    <div class="confetti">
      {range(24).map((at) => (
        <i key={at} style={{ "--turn": `${at * 137.5}deg`, "--far": `${130 + (at % 5) * 28}px` }} />
      ))}
    </div>
  );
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
  const lost = isLoss(table, outcome);
  const { rematch } = table;
  return (
    <>
      <section class={lost ? "result lost" : "result won"} aria-labelledby="result-title" data-sudden>
        <button type="button" class="icon-button" aria-label={t("result.seeBoard")} onClick={onClose}>
          <Icon name="close" />
        </button>
        <header>
          {lost ? <table.game.SeatMark seat={outcome.winner} /> : <Icon name="cup" />}
          <h2 id="result-title">{resultHeadline(table, outcome)}</h2>
        </header>
        <p>
          {resignationText(table, outcome)} <b>{table.game.resultText(outcome)}</b>
        </p>
        {table.Afterword && <table.Afterword table={table} />}
        {rematch && (
          <button
            type="button"
            class="primary"
            aria-disabled={rematch.disabled}
            onClick={() => rematch.disabled || rematch.run()}
          >
            {rematch.label}
          </button>
        )}
      </section>
      {!lost && rematch && <Confetti />}
    </>
  );
}
