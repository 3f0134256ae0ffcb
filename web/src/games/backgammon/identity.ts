import { other } from "../../core/record";
import type { Frame, GameRecord, Seat } from "../../core/wire";
import type { BackgammonShapes } from "./wire";

type Hop = [from: number, to: number];

/** The points that a play empties and fills, whichever way its checkers went. */
function netOf(hops: Hop[]): string {
  const changes = new Map<number, number>();
  for (const [from, to] of hops) {
    changes.set(from, (changes.get(from) ?? 0) - 1);
    changes.set(to, (changes.get(to) ?? 0) + 1);
  }
  return String([...changes].filter(([, change]) => change).sort());
}

/** Files differ in who is White, in tied opening throws, in the order of dice and steps, and in passes. */
export function playsIn({ actions }: GameRecord): string[] {
  return actions.flatMap((action, at) => {
    if (action.type !== "move" || !Array.isArray(action.move) || !action.move.length) return [];
    const roll = actions.slice(0, at).findLast((earlier) => earlier.type === "chance");
    return `${roll?.values.toSorted()}:${netOf(action.move)}`;
  });
}

/** All that bears on the choice, from the side of the player who has it. */
export function decisionIn(
  { view: { checkers, dice, stakes } }: Frame<BackgammonShapes>,
  seat: Seat,
): unknown {
  const ownFirst = [seat, other(seat)];
  const { terms, cube } = stakes ?? {};
  const toGo = terms?.length && ownFirst.map((each) => terms.length - terms.score[each]);
  return [
    ownFirst.map((each) => checkers[each]),
    dice?.toSorted(),
    terms && [toGo, terms.crawford, terms.jacoby],
    cube && [cube.value, cube.owner === seat, cube.owner === null, cube.doubles],
  ];
}
