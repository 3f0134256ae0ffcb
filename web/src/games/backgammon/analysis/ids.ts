// A set-up's id is its XGID. The page writes and reads that much itself, because the address must follow
// a half-made position at once, with no server. An XGID cannot say that there is no cube, so a mark does.
import { range } from "../../../core/range";
import { SEATS } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import { type Checkers, facing } from "../types";
import { BAR, OFF } from "../wire";
import { CENTRED, emptySide, type Setup } from "./setup";

const CUBELESS = "&cubeless";
const MARKS = ["-ABCDEFGHIJKLMNO", "-abcdefghijklmno"] as const;
const XGID =
  /XGID=([-a-o][-a-oA-O]{24}[-A-O]):(1?\d):(-1|0|1):(-?1):(00|[1-6]{2}|D):(\d{1,5}):(\d{1,5}):([0-3]):(\d{1,5}):\d+(&cubeless)?/;
/** The cube's usual limits, as powers of 2. */
const LIMIT = { match: 10, session: 8 };

export const START_ID = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:8";

const signOf = (seat: Seat | null): number => (seat === null ? 0 : seat ? -1 : 1);
const seatOf = (sign: string | undefined): Seat => (sign === "-1" ? 1 : 0);

export function xgidOf({ checkers, seat, dice, terms, cube }: Setup): string {
  const board = range(BAR + 1).map((point) => {
    const [white, black] = [point && checkers[0][point], facing(point) && checkers[1][facing(point)]];
    return white ? MARKS[0][white] : MARKS[1][black ?? 0];
  });
  const doublings = Math.log2(cube.value);
  return [
    `XGID=${board.join("")}`,
    doublings,
    signOf(cube.owner),
    signOf(seat),
    dice?.join("") ?? (cube.doubles ? "D" : "00"),
    ...(terms?.score ?? [0, 0]),
    Number(!!(terms?.crawford || terms?.jacoby)),
    terms?.length ?? 0,
    Math.max(doublings, terms?.length ? LIMIT.match : LIMIT.session),
  ].join(":");
}

export const idOf = (setup: Setup): string => xgidOf(setup) + (setup.terms ? "" : CUBELESS);

/** Null unless the text has a plain XGID, with no more checkers than there are. */
export function setupOf(text: string): Setup | null {
  const [, board, doublings, owner, turn, dice = "", white, black, rules, points, cubeless] =
    XGID.exec(text) ?? [];
  if (!board) return null;
  const checkers: Checkers = [emptySide(), emptySide()];
  for (const seat of SEATS) {
    const side = checkers[seat];
    for (const place of range(BAR, 1)) {
      side[place] = Math.max(0, MARKS[seat].indexOf(board.charAt(seat ? facing(place) : place)));
      side[OFF] = (side[OFF] ?? 0) - side[place];
    }
  }
  if (checkers.flat().some((count) => count < 0)) return null;
  const [first = 0, second = 0] = [...dice].map(Number);
  const [length, ruled] = [Number(points), Number(rules) % 2 === 1];
  const stakes: Pick<Setup, "terms" | "cube"> = {
    terms: {
      length,
      score: [Number(white), Number(black)],
      crawford: !!length && ruled,
      jacoby: !length && ruled,
    },
    cube: {
      value: 2 ** Number(doublings),
      owner: owner === "0" ? null : seatOf(owner),
      doubles: Number(dice === "D"),
    },
  };
  return {
    checkers,
    seat: seatOf(turn),
    dice: first ? [Math.max(first, second), Math.min(first, second)] : null,
    ...(cubeless ? { terms: null, cube: CENTRED } : stakes),
  };
}

/** For an id that `idOf` wrote. */
export const knownSetup = (id: string): Setup => setupOf(id) as Setup;
