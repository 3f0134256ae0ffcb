// Whose each roll in this browser's games was.
import { type GameRecord, other, SEATS, type Seat } from "../../core/record";
import { listFinished } from "../../core/storage/history";
import { isObject, LOCAL_MODES } from "../../core/storage/save";
import { Slot } from "../../core/storage/slot";

export const SIDES = ["you", "computer", "friend", "white", "black"] as const;

export type Side = (typeof SIDES)[number];

/** Each seat's throws. In the opening each throws one die, and whoever threw higher moves first. */
export function throwsOf({ options: { setup }, actions }: GameRecord): [number[][], number[][]] {
  const throws: [number[][], number[][]] = [[], []];
  let roller: Seat | null = isObject(setup) ? (setup.seat ? 1 : 0) : null;
  for (const action of actions) {
    if (action.type === "move" && roller !== null) roller = other(roller);
    if (action.type !== "chance" || !Array.isArray(action.values)) continue;
    const [white = 0, black = 0] = action.values;
    if (roller !== null) throws[roller].push(action.values);
    else {
      throws[0].push([white]);
      throws[1].push([black]);
      if (white !== black) roller = white > black ? 0 : 1;
    }
  }
  return throws;
}

function sideOf(mode: string, you: Seat | null, seat: Seat): Side {
  if (you === null) return seat ? "black" : "white";
  return seat === you ? "you" : mode === "room" ? "friend" : "computer";
}

export async function throwsBySide(game: string): Promise<Map<Side, number[][]>> {
  const finished = await listFinished(game);
  const unfinished = await Promise.all(
    LOCAL_MODES.map(async (mode) => {
      const save = await Slot.of(game, mode).peek();
      const you: Seat | null = mode === "computer" ? 0 : null;
      return save && !finished.some(({ id }) => id === save.id) ? [{ ...save, mode, you }] : [];
    }),
  );
  const found = new Map<Side, number[][]>(SIDES.map((side) => [side, []]));
  for (const { record, mode, you, aids } of [...finished, ...unfinished.flat()]) {
    if (aids.includes("ownDice")) continue;
    const throws = throwsOf(record);
    for (const seat of SEATS) found.get(sideOf(mode, you, seat))?.push(...throws[seat]);
  }
  return found;
}
