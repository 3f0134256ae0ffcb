// The figures that matches have in place of the eight.
import { type Finished, hadHelp, prOf } from "../../core/storage/history";

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function matchFiguresOf(log: Finished[]) {
  const own = log.filter(({ match, you }) => match && you !== null);
  const ended = own.filter(({ match }) => match?.over && match.length > 0);
  const rated = own.filter((game) => !hadHelp(game) && game.turns[game.you ?? 0] > 0);
  const errors = rated.flatMap((game) => game.errors ?? []);
  const decisions = sum(errors.map((each) => each.decisions));
  return {
    played: ended.length,
    won: ended.filter(({ match, you }) => match?.winner === you).length,
    pr: prOf({ lost: sum(errors.map(({ lost }) => lost)), decisions }),
    estimated: errors.some(({ onDevice }) => onDevice),
    reviewed: errors.length,
    games: rated.length,
  };
}
