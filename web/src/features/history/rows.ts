// The list of past games: one row for a single game, a match played here, or a match from a file.
import { t } from "../../core/messages";
import { other } from "../../core/record";
import { type Finished, type FinishedInMatch, isInMatch, localDay } from "../../core/storage/history";
import { type Filed, nameKey, ownSeat } from "../../core/storage/matches";
import { LEVELS, type Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { lengthText, scoreText, winnerText } from "../../table/layout/standing";
import { pastAddress } from "../../ui/pastAddress";
import { againstText, dateText, filedDayText, namesInFile, namesOf } from "../library/names";

export interface Row {
  /** The match's, or else the game's. */
  id: string;
  time: number;
  href: string;
  winner: Seat | null;
  filed?: Filed;
  /** Only the rows that are shown or searched are worded. */
  words(): { headline: string; details: string; date: string };
}

const joined = (parts: unknown[]) => parts.filter(Boolean).join(" · ");

function levelText({ levelsUsed }: Finished): string | undefined {
  const level = LEVELS.find((known) => levelsUsed.includes(known));
  return level && t(`level.${level}`);
}

const ruledText = ({ endedBy }: Finished) => endedBy && t("history.onTime");

export function resultOf(game: GameModule, last: FinishedInMatch): string {
  const { match, you } = last;
  const result = match.over ? winnerText(match, you, namesOf(game, last)) : t("match.game.unfinished");
  return `${result} · ${scoreText(match.score, you ?? 0)}`;
}

function gameWords(game: GameModule, past: Finished) {
  const { you, outcome, record, turns } = past;
  const names = namesOf(game, past);
  const headline =
    you === null
      ? [t("history.winner", { name: names[outcome.winner] }), t("mode.local")]
      : [t(outcome.winner === you ? "history.won" : "history.lost"), names[other(you)], levelText(past)];
  const details = [
    game.scoring.boardOf(record),
    t("history.moves", { count: turns[0] + turns[1] }),
    outcome.points > 1 && t("history.points", { count: outcome.points }),
    ruledText(past) || (outcome.reason === "resign" && t("history.resigned")),
    game.scoring.isSetUp(record) && t("history.setUp"),
    ...past.aids.map((aid) => t("history.aid", { aid })),
  ];
  return { headline: joined(headline), details: joined(details), date: dateText(past) };
}

function matchWords(game: GameModule, last: FinishedInMatch) {
  const { match, you, outcome } = last;
  const details = [
    lengthText(match.length),
    you === null ? t("mode.local") : namesOf(game, last)[other(you)],
    levelText(last),
    ruledText(last) || (outcome.reason === "leave" && match.length > 0 && t("match.wasLeft")),
  ];
  return { headline: resultOf(game, last), details: joined(details), date: dateText(last) };
}

function filedRow(game: GameModule, filed: Filed): Row {
  const { id, time, length, score, fileName } = filed;
  const leader = score[0] === score[1] ? null : score[0] > score[1] ? 0 : 1;
  const winner = leader !== null && score[leader] >= length ? leader : null;
  const you = ownSeat(filed.players);
  const words = () => ({
    headline: againstText(namesInFile(game, filed)),
    details: joined([
      you !== null && winner !== null && t(winner === you ? "history.won" : "history.lost"),
      scoreText(score, 0),
      lengthText(length),
      fileName,
    ]),
    date: filedDayText(filed),
  });
  return { id, time, href: pastAddress(game.name, { match: id }), winner, filed, words };
}

function loggedRow(game: GameModule, past: Finished): Row {
  const { id, match, finishedAt, outcome } = past;
  return {
    id: match?.id ?? id,
    time: finishedAt,
    href: pastAddress(game.name, match ? { match: match.id } : { game: id }),
    winner: match?.winner ?? outcome.winner,
    words: () => (isInMatch(past) ? matchWords(game, past) : gameWords(game, past)),
  };
}

/** Newest first. A match that was played here is listed by its latest game. */
export function rowsOf(game: GameModule, log: Finished[], library: Filed[]): Row[] {
  const latest = new Map<string, number>();
  for (const { match } of log.filter(isInMatch))
    latest.set(match.id, Math.max(match.number, latest.get(match.id) ?? 0));
  const played = log.filter(({ match }) => !match || match.number === latest.get(match.id)).reverse();
  const rows = [
    ...played.map((past) => loggedRow(game, past)),
    ...library.map((filed) => filedRow(game, filed)),
  ];
  return rows.sort((a, b) => b.time - a.time);
}

const folded = (text: string) => nameKey(text).normalize("NFD").replace(/\p{M}/gu, "").replaceAll("–", "-");

/** Each word must be somewhere in the row, whatever its capitals and accents. */
export function searched(rows: Row[], search: string): Row[] {
  const words = folded(search).split(" ").filter(Boolean);
  if (!words.length) return rows;
  return rows.filter((row) => {
    const text = folded([...Object.values(row.words()), localDay(row.time)].join(" "));
    return words.every((word) => text.includes(word));
  });
}
