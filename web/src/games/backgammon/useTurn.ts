// The turn that the player at this device is making.
import { useState } from "preact/hooks";
import type { TableState } from "../../table/contract/game";
import { say } from "../../ui/notice";
import { checkerMoves } from "./rolling";
import {
  type Edge,
  edgesFrom,
  fromDraft,
  nodeAfter,
  type Route,
  routesFrom,
  stepsMaking,
  toDraft,
  toMove,
  waysTo,
} from "./turn";
import type { Backgammon } from "./types";
import { OFF } from "./wire";

export interface Turn {
  made: Edge[];
  /** The steps that can come next. */
  edges: Edge[];
  /** Nothing more can be played, so the move can be confirmed. */
  finished: boolean;
  swapped: boolean;
  /** Ways to one point that differ in what they hit, for the player to choose between. */
  ways: Route[] | null;
  routes(source: number): Route[];
  /** The steps that would make that point with two checkers. */
  making(target: number): Route | undefined;
  /** Takes a route, or with none only drops the question. */
  take(route: Route): void;
  /** Moves a checker to a place, or says why it cannot go there. */
  move(source: number, target: number): void;
  /** Moves a checker by the leading die, or failing that by the other. */
  advance(source: number): void;
  swap(): void;
  undo(): void;
  confirm(): void;
}

export function useTurn(table: TableState<Backgammon>): Turn {
  const { frame, session } = table;
  const [swappedIn, setSwappedIn] = useState<string | null>(null);
  const [asked, setAsked] = useState<{ state: string; node: number; ways: Route[] } | null>(null);
  const moves = table.yours && !table.arriving ? checkerMoves(frame) : null;
  const made = moves ? fromDraft(moves, session.draft.value) : [];
  const node = nodeAfter(made);
  const edges = moves ? edgesFrom(moves, node) : [];
  const swapped = swappedIn === frame.state;

  const routes = (source: number) => (moves ? routesFrom(moves, node, source) : []);
  const setMade = (steps: Edge[]) => {
    say(null);
    setAsked(null);
    session.setDraft(toDraft(steps));
  };
  const take = (route: Route) => setMade([...made, ...route]);
  const refuse = (source: number, target: number) => table.explain([...toMove(made), [source, target]]);
  const byLead = (a: number, b: number) => (swapped ? a - b : b - a);

  return {
    made,
    edges,
    finished: !!moves && !edges.length,
    swapped,
    ways: asked?.state === frame.state && asked.node === node ? asked.ways : null,
    routes,
    making: (target) => (moves && target !== OFF ? stepsMaking(moves, node, target) : undefined),
    take,
    move(source, target) {
      const ways = waysTo(routes(source), target);
      if (ways.length > 1) setAsked({ state: frame.state, node, ways });
      else if (ways[0]) take(ways[0]);
      else refuse(source, target);
    },
    advance(source) {
      const [edge] = edges.filter((step) => step.source === source).sort((a, b) => byLead(a.die, b.die));
      if (edge) return take([edge]);
      const dice = [...(frame.view.dice ?? [])].sort(byLead);
      const die = dice.find((value) => made.every((step) => step.die !== value)) ?? dice[0] ?? 1;
      refuse(source, Math.max(source - die, OFF));
    },
    swap: () => setSwappedIn(swapped ? null : frame.state),
    undo: () => setMade(made.slice(0, -1)),
    confirm() {
      say(null);
      session.play(toMove(made));
    },
  };
}
