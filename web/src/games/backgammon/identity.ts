import type { GameRecord } from "../../core/wire";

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
