// Reads a typed move, and looks for it in the graph of legal moves.
import { refusalText, t } from "../../core/messages";
import { range } from "../../core/range";
import type { TableState } from "../../table/contract/game";
import { say } from "../../ui/notice";
import { checkerMoves } from "./rolling";
import { type Edge, endOf, nodeAfter, type Route, routesFrom, toDraft, toMove } from "./turn";
import type { Backgammon } from "./types";
import type { Turn } from "./useTurn";
import type { BackgammonMoves } from "./wire";
import { BAR, MOST_HOPS, OFF } from "./wire";

type Hop = [source: number, target: number];

function placeOf(word: string): number {
  if (`bar ${t("backgammon.access.barWords")}`.split(" ").includes(word)) return BAR;
  if (`off ${t("backgammon.access.offWords")}`.split(" ").includes(word)) return OFF;
  return /^\d\d?$/.test(word) && Number(word) <= BAR ? Number(word) : Number.NaN;
}

/** The hops of a text like "bar/22 13/10(2)"; null if it is not written like a move. */
function hopsOf(text: string): Hop[] | null {
  const tidy = text
    .replace(/\*/g, "")
    .replace(/\s*[/–-]\s*/g, "/")
    .replace(/\s+\(/g, "(");
  const hops: Hop[] = [];
  for (const part of tidy.split(/[\s,;]+/).filter(Boolean)) {
    const [, path = "", times = 1] = /^([^(]+)(?:\(([1-4])\))?$/.exec(part) ?? [];
    const places = path.split("/").map(placeOf);
    if (places.length < 2 || places.some(Number.isNaN)) return null;
    if (places.slice(0, -1).includes(OFF) || places.slice(1).includes(BAR)) return null;
    const chain = places.slice(1).map((target, at): Hop => [places[at] ?? OFF, target]);
    hops.push(...range(Number(times)).flatMap(() => chain));
  }
  return hops.length ? hops.slice(0, MOST_HOPS) : null;
}

/** The ways to make a hop, plainest first: a hit on the way is meant only if its point is written out. */
function routesFor(moves: BackgammonMoves, made: Edge[], [source, target]: Hop): Route[] {
  const hits = (route: Route) => route.slice(0, -1).filter(({ hit }) => hit).length;
  const spent = (route: Route) => route.reduce((sum, { die }) => sum + die, 0);
  return routesFrom(moves, nodeAfter(made), source)
    .filter((route) => endOf(route) === target)
    .sort((a, b) => hits(a) - hits(b) || a.length - b.length || spent(a) - spent(b));
}

/** `made` and then all the hops, in whichever order the graph allows. */
function matched(moves: BackgammonMoves, made: Edge[], hops: Hop[]): Edge[] | null {
  if (!hops.length) return made;
  for (const [at, hop] of hops.entries()) {
    for (const route of routesFor(moves, made, hop)) {
      const whole = matched(moves, [...made, ...route], hops.toSpliced(at, 1));
      if (whole) return whole;
    }
  }
  return null;
}

/** The legal steps up to the first hop that the graph lacks, and that hop. */
function refused(moves: BackgammonMoves, made: Edge[], [hop, ...rest]: Hop[]): Hop[] {
  if (!hop) return toMove(made);
  const [route] = routesFor(moves, made, hop);
  return route ? refused(moves, [...made, ...route], rest) : [...toMove(made), hop];
}

export function playTyped(table: TableState<Backgammon>, turn: Turn, text: string): boolean {
  const moves = checkerMoves(table.frame);
  const hops = hopsOf(text);
  if (!hops || !moves) {
    say(hops ? refusalText("roll_first") : t("backgammon.access.unreadable"));
    return false;
  }
  // The text goes on from the steps on the board, or else is a whole move that replaces them.
  const anew = matched(moves, [], hops);
  const steps = matched(moves, turn.made, hops) ?? (moves.nodes[nodeAfter(anew ?? [])]?.length ? null : anew);
  say(null);
  if (steps) table.session.setDraft(toDraft(steps));
  else table.explain(refused(moves, turn.made, hops));
  return !!steps;
}
