import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../core/messages";
import { sameJson } from "../../core/record";
import { referee } from "../../core/referee";
import { rememberSolved, wasSolved } from "../../core/storage/solved";
import type { PuzzleAnswer } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Verdict } from "../../table/contract/lesson";
import { useLifetime, useLoaded, useTitle } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { PracticeTable, playCommand, restartCommand } from "../practice/PracticeTable";
import { type Exercise, Practice } from "../practice/practice";

/** The player's own date, as the server writes it. */
const dateOf = (day: Date): string =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/** The reply that beats the first move of a line: null if that move wins, and undefined before it is made. */
function refutationOf(game: GameModule, { tries }: PuzzleAnswer, line: Practice["line"]): unknown {
  const tried = line[1] && game.puzzleMove?.(line[1]);
  return tries.find(({ move }) => sameJson(move, tried))?.refutation;
}

const exerciseOf = (game: GameModule, puzzle: PuzzleAnswer): Exercise => ({
  record: puzzle.record,
  seat: 0,
  reply(line) {
    const move = line.length === 2 && refutationOf(game, puzzle, line);
    return move ? { move } : "hard";
  },
});

function Puzzle({ game, day, puzzle }: { game: GameModule; day: Date; puzzle: PuzzleAnswer }) {
  const practice = useLifetime((closed) => new Practice(exerciseOf(game, puzzle), closed));
  const date = dateOf(day);
  const [solved, setSolved] = useState(() => wasSolved(game.name, date));
  const { line } = practice;
  const [move = "", reply = ""] = line.slice(1).map(({ played }) => (played ? game.moveText(played) : ""));
  const verdict: Verdict = refutationOf(game, puzzle, line) === null ? "right" : reply ? "wrong" : null;
  useEffect(() => {
    if (verdict !== "right") return;
    rememberSolved(game.name, date);
    setSolved(true);
  }, [verdict, game, date]);

  const status = line.at(-1)?.status;
  const winner = status?.kind === "over" ? status.winner : null;
  const ifRight = winner === null ? "found" : winner === 0 ? "won" : "slipped";
  const ifWrong = winner === null ? "refuted" : "lost";
  const stage = verdict ? ({ right: ifRight, wrong: ifWrong } as const)[verdict] : "task";
  const wins = puzzle.tries.filter(({ refutation }) => !refutation).length;
  const restart = restartCommand(practice, verdict);
  return (
    <PracticeTable
      game={game}
      practice={practice}
      card={{
        heading: t(verdict ? `lesson.${verdict}` : "puzzle.heading"),
        note: solved ? t("puzzle.solvedMark") : "",
        text: t(`${game.name}.puzzle.${stage}`, { move, reply, wins, moves: puzzle.tries.length }),
        verdict,
      }}
      tableMode={{
        title: `${t("page.puzzle")} · ${day.toLocaleDateString(language(), { day: "numeric", month: "short" })}`,
        again: winner === 0 ? playCommand(game) : restart,
        instead: verdict === "wrong" ? restart : undefined,
        menu: [winner === 0 ? restart : playCommand(game)],
      }}
    />
  );
}

export function PuzzlePage({ game }: { game: GameModule }) {
  // Midnight does not take away a puzzle that is on the board.
  const [day] = useState(() => new Date());
  const closed = useLifetime((signal) => signal);
  const puzzle = useLoaded(game, () => referee.puzzle(game.name, dateOf(day), closed));
  useTitle(`${t(`${game.name}.name`)}: ${t("page.puzzle")}`);
  return puzzle ? <Puzzle game={game} day={day} puzzle={puzzle} /> : <Loading />;
}
