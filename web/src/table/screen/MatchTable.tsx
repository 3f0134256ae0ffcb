// A table in a match: the score, the way on to the next game, and the way out.
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { actorOf, lastFrame, other, SEATS } from "../../core/record";
import { turnsIn } from "../../core/storage/history";
import type { Seat, Standing } from "../../core/wire";
import { Dialog } from "../../ui/Dialog";
import { Choices } from "../../ui/fields";
import { useLoaded } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import type { Command } from "../contract/command";
import type { MatchMode, TableState } from "../contract/game";
import { resignationText, resultHeadline } from "../layout/Result";
import { namedScoreText, standingText, winnerText } from "../layout/standing";
import { Table, type TableProps } from "./Table";

function LeaveDialog({ table, mode, onClose }: { table: TableState; mode: MatchMode; onClose(): void }) {
  const { you, names, progress } = table;
  const last = lastFrame(progress.frames);
  const [seat, setSeat] = useState(you ?? actorOf(last) ?? 0);
  const session = !last.match?.length;
  const label = t("match.leave", { session });
  if (session && !last.match?.next && turnsIn(progress.frames)[seat] > 0) {
    return (
      <Dialog title={label} onClose={onClose} reading>
        <p>{t("refusal.finish_the_game")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={label} onClose={onClose} confirm={{ label, run: () => mode.leave(seat), risky: true }}>
      <p>{t("match.leave.cost", { session })}</p>
      {you === null && !session && (
        <Choices
          legend={t("match.leave.who")}
          value={seat}
          onChange={setSeat}
          choices={SEATS.map((value) => ({ value, label: names[value] }))}
        />
      )}
    </Dialog>
  );
}

function endingOf(table: TableState, match: Standing): TableState["ending"] {
  const { frame, you, names, game } = table;
  const outcome = frame.status;
  if (outcome.kind !== "over") return undefined;
  const leaver = other(outcome.winner);
  const how =
    outcome.reason === "leave"
      ? resignationText(table, outcome) ||
        t("match.left", { you: leaver === you, name: names[leaver], session: !match.length })
      : `${resignationText(table, outcome)} ${game.resultText(outcome)}`;
  const score = namedScoreText(match.score, names, you ?? 0);
  return {
    headline: match.over ? winnerText(match, you, names) : resultHeadline(table, outcome),
    winner: match.over ? match.winner : outcome.winner,
    how,
    score,
  };
}

function withScore(table: TableState, { length, score }: Standing): TableState {
  const note = (seat: Seat) => (
    <>
      {table.seatNote?.(seat)}
      <span class="match-score">
        <span class="unseen">{t("match.points", { points: score[seat], length })}</span>
        <span aria-hidden="true">
          <b>{score[seat]}</b>
          {length > 0 && `/${length}`}
        </span>
      </span>
    </>
  );
  return { ...table, title: standingText(table.game, table.frame, table.you ?? 0), seatNote: note };
}

function inMatch(table: TableState): TableState {
  const { match: mode, frame } = table;
  const { match } = frame;
  if (!match) return table;
  if (!mode)
    return { ...withScore(table, match), ending: table.watching ? endingOf(table, match) : undefined };
  const next: Command | null = match.next && { label: t("match.next"), icon: "next", run: mode.next };
  const leave = {
    label: t("match.leave", { session: !match.length }),
    icon: "flag" as const,
    dialog: (onClose: () => void) => <LeaveDialog table={table} mode={mode} onClose={onClose} />,
  };
  return {
    ...withScore(table, match),
    ending: endingOf(table, match),
    leaving: match.over || table.cannotResign ? undefined : leave,
    ...(next && { again: next, rematch: next, menu: [table.again, ...table.menu] }),
  };
}

export function MatchTable(props: TableProps) {
  const game = useLoaded(props.game, async () => props.game.inMatch?.());
  return game ? <Table {...props} game={game} adapt={inMatch} /> : <Loading />;
}
