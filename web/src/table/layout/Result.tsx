import { t } from "../../core/messages";
import { range } from "../../core/range";
import { other } from "../../core/record";
import type { Outcome } from "../../core/wire";
import { Icon } from "../../ui/Icon";
import type { TableState } from "../contract/game";

type Players = Pick<TableState, "you" | "names" | "ending" | "endedBy">;

export const resultHeadline = ({ you, names, ending }: Players, { winner }: Outcome): string =>
  ending?.headline ?? (winner === you ? t("result.youWin") : t("result.wins", { name: names[winner] }));

export function resignationText({ you, names, endedBy }: Players, { winner, reason }: Outcome): string {
  const loser = other(winner);
  if (endedBy) return t("result.ruled", { by: endedBy, you: loser === you, name: names[loser] });
  if (reason !== "resign") return "";
  return loser === you ? t("result.youResigned") : t("result.resigned", { name: names[loser] });
}

/** Where two share a device, one of them has always won. */
export const isLoss = ({ you, ending }: Players, outcome: Outcome): boolean =>
  you !== null && (ending ?? outcome).winner !== you;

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
  const { rematch, ending } = table;
  const { winner } = ending ?? outcome;
  return (
    <>
      <section class={lost ? "result lost" : "result won"} aria-labelledby="result-title" data-sudden>
        <button type="button" class="icon-button" aria-label={t("result.seeBoard")} onClick={onClose}>
          <Icon name="close" />
        </button>
        <header>
          {lost && winner !== null ? (
            <table.game.SeatMark seat={winner} />
          ) : (
            <Icon name={winner === null ? "flag" : "cup"} />
          )}
          <h2 id="result-title">{resultHeadline(table, outcome)}</h2>
        </header>
        <p>
          {ending?.how ?? resignationText(table, outcome)}{" "}
          <b class={ending && "match-result"}>{ending?.score ?? table.game.resultText(outcome)}</b>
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
