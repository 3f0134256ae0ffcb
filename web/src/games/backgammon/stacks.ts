// Gives each checker a lasting identity, so that the one which moved is the one which slides.

/** For each place, the checkers on it from the bottom up. */
export type Stacks = number[][];

/** Stacks that show `counts`, disturbing `before` as little as possible. */
export function restack(before: Stacks | undefined, counts: number[]): Stacks {
  const lifted = before?.flatMap((stack, place) => stack.slice(counts[place])) ?? [];
  let fresh = before?.flat().length ?? 0;
  return counts.map((count, place) => {
    const stack = before?.[place]?.slice(0, count) ?? [];
    while (stack.length < count) stack.push(lifted.shift() ?? fresh++);
    return stack;
  });
}
