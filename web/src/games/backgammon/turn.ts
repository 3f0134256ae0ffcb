// Walks the graph of legal moves that the server sent. Nothing here knows a rule.
import { other } from "../../core/record";
import type { Seat } from "../../core/wire";
import { type Checkers, type Draft, facing, type Hops, type Step } from "./types";
import type { BackgammonMoves, BackgammonPlayed } from "./wire";
import { BAR } from "./wire";

export interface Edge extends Step {
  next: number;
}

/** One checker's steps, one after another. */
export type Route = Edge[];

export const edgesFrom = (moves: BackgammonMoves, node: number): Edge[] =>
  (moves.nodes[node] ?? []).map(([source, target, die, hit, next]) => ({ source, target, die, hit, next }));

export const stepsOf = (played: Pick<BackgammonPlayed, "steps">): Step[] =>
  played.steps.map(([source, target, die, hit]) => ({ source, target, die, hit }));

export const nodeAfter = (made: Edge[]): number => made.at(-1)?.next ?? 0;

export const toDraft = (made: Step[]): Draft => made.map(({ source, target, die }) => [source, target, die]);

export const toMove = (made: Step[]): Hops => made.map(({ source, target }) => [source, target]);

/** As much of a stored draft as is legal. One from a backup file may hold anything. */
export function fromDraft(moves: BackgammonMoves, draft: Draft | null): Edge[] {
  const made: Edge[] = [];
  for (const entry of Array.isArray(draft) ? draft : []) {
    const edge = edgesFrom(moves, nodeAfter(made)).find(
      ({ source, target, die }) => source === entry?.[0] && target === entry?.[1] && die === entry?.[2],
    );
    if (!edge) break;
    made.push(edge);
  }
  return made;
}

/** The edges of a whole move given as (source, target) pairs; null if the graph does not hold it. */
export function fromMove(moves: BackgammonMoves, [hop, ...rest]: Hops, node = 0): Edge[] | null {
  const edges = edgesFrom(moves, node);
  if (!hop) return edges.length ? null : [];
  for (const edge of edges.filter(({ source, target }) => source === hop[0] && target === hop[1])) {
    const onward = fromMove(moves, rest, edge.next);
    if (onward) return [edge, ...onward];
  }
  return null;
}

/** Everywhere that the checker on `source` can go, by one die or several. */
export function routesFrom(moves: BackgammonMoves, node: number, source: number): Route[] {
  return edgesFrom(moves, node)
    .filter((edge) => edge.source === source)
    .flatMap((edge) => [[edge], ...routesFrom(moves, edge.next, edge.target).map((rest) => [edge, ...rest])]);
}

export const endOf = (route: Route): number | undefined => route.at(-1)?.target;

/** The ways to `target` that a player could care to choose between: the shortest, and only if their hits differ. */
export function waysTo(routes: Route[], target: number): Route[] {
  const spent = (route: Route) => route.reduce((sum, { die }) => sum + die, 0);
  const arriving = routes
    .filter((route) => endOf(route) === target)
    .sort((a, b) => a.length - b.length || spent(a) - spent(b));
  const byHits = new Map<string, Route>();
  for (const route of arriving.filter(({ length }) => length === arriving[0]?.length)) {
    const hits = String(route.filter(({ hit }) => hit).map((edge) => edge.target));
    if (!byHits.has(hits)) byHits.set(hits, route);
  }
  return [...byHits.values()];
}

/** The fewest steps that bring two checkers to `target`, if any do. */
export function stepsMaking(moves: BackgammonMoves, node: number, target: number): Route | undefined {
  const arriving = (from: number) =>
    [...new Set(edgesFrom(moves, from).map(({ source }) => source))]
      .flatMap((source) => routesFrom(moves, from, source))
      .filter((route) => endOf(route) === target);
  return arriving(node)
    .flatMap((first) => arriving(nodeAfter(first)).map((second) => [...first, ...second]))
    .sort((a, b) => a.length - b.length)[0];
}

/** Each checker's steps joined into one, unless `stopsAt` the end of a step. */
export function hopsOf(steps: Step[], stopsAt: (step: Step) => boolean = () => false): Step[] {
  const hops: Step[] = [];
  for (const step of steps) {
    const earlier = hops.find((hop) => hop.target === step.source && !stopsAt(hop));
    if (earlier) Object.assign(earlier, { target: step.target, hit: step.hit });
    else hops.push({ ...step });
  }
  return hops;
}

export const pipsOf = (side: number[]): number => side.reduce((sum, count, point) => sum + count * point, 0);

/** The picture after some steps. The server has already said which of them hit. */
export function afterSteps(checkers: Checkers, seat: Seat, steps: Step[]): Checkers {
  const after: Checkers = [[...checkers[0]], [...checkers[1]]];
  const shift = (side: number[], from: number, to: number) => {
    side[from] = (side[from] ?? 0) - 1;
    side[to] = (side[to] ?? 0) + 1;
  };
  for (const { source, target, hit } of steps) {
    shift(after[seat], source, target);
    if (hit) shift(after[other(seat)], facing(target), BAR);
  }
  return after;
}
