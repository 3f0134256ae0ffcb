// Turns taps and drags into moves.
import { useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { sameJson } from "../../core/record";
import { isOn } from "../../core/storage/settings";
import type { Seat } from "../../core/wire";
import {
  capture,
  distance,
  finishAnimations,
  type Point,
  pointOf,
  preventFling,
} from "../../table/board/pointer";
import { type Box, type Geometry, inside } from "./geometry";
import { ONE_TAP } from "./settings";
import { endOf } from "./turn";
import type { Checkers } from "./types";
import type { Turn } from "./useTurn";
import { OFF } from "./wire";

const DRAG_FROM = 36;
// A press this long asks where the checker can go, rather than moving it.
const LONG_PRESS_MS = 450;

interface Press {
  place: number | null;
  from: Point;
  since: number;
  dragged: boolean;
}

/** The places that a pointer is over, went down on, and has lifted a checker from. */
type Pointer = Record<"under" | "pressed" | "lifted", number | null>;

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  seat: Seat;
  /** Null while the player may not move. */
  turn: Turn | null;
  /** Changes whenever the position does, which puts down whatever was picked up. */
  moment: string;
  diceBox: Box;
  onDiceTap(): void;
  /** A tap anywhere else, while there is no move to make. */
  onIdleTap(): void;
}

export function useHand({ geometry, checkers, seat, turn, moment, diceBox, onDiceTap, onIdleTap }: Props) {
  const press = useRef<Press | null>(null);
  const [pointer, setPointer] = useState<Pointer | null>(null);
  // Only the checker in hand hears of every move, so that a drag does not redraw the board.
  const position = useSignal<Point>({ x: 0, y: 0 });
  const [choice, setChoice] = useState<{ moment: string; place: number } | null>(null);
  // A tap on a destination puts checkers under the finger, which the rest of a double tap must not move.
  const [landings, setLandings] = useState(0);
  const chosen = turn && choice?.moment === moment ? choice.place : null;
  const choose = (place: number | null) => setChoice(place === null ? null : { moment, place });

  const owns = (place: number | null): boolean => !!place && !!checkers[seat][place];
  const canMove = (place: number | null) => !!turn?.edges.some(({ source }) => source === place);
  const reaches = (source: number, place: number) =>
    !!turn?.routes(source).some((route) => endOf(route) === place);
  const onDice = (at: Point) => inside(diceBox, at);
  const placeAt = (at: Point) => (onDice(at) ? null : geometry.placeAt(seat, at));

  const follow = (at: Point) => {
    const { place = null, dragged } = press.current ?? {};
    const [over, lifted] = [placeAt(at), dragged && owns(place) ? place : null];
    const matters = lifted === null || (over !== null && reaches(lifted, over));
    const now = { under: matters ? over : null, pressed: place, lifted };
    position.value = at;
    setPointer((was) => (sameJson(was, now) ? was : now));
  };

  const tap = (now: Turn, place: number, selects: boolean) => {
    choose(null);
    if (place === chosen) return;
    const isSource = owns(place) && (chosen === null || !reaches(chosen, place));
    if (isSource) return selects && canMove(place) ? choose(place) : now.advance(place);
    setLandings(landings + 1);
    if (chosen !== null) return now.move(chosen, place);
    const making = now.making(place);
    if (making) return now.take(making);
    // An empty point that only one checker can reach is as plain a wish as a tap on that checker.
    const [source, ...others] = new Set(
      now.edges.filter(({ target }) => target === place).map((edge) => edge.source),
    );
    if (source !== undefined && !others.length) now.move(source, place);
    else if (source === undefined && place !== OFF) now.advance(place);
  };

  const release = (event: PointerEvent) => {
    const pressed = press.current;
    if (!pressed || !event.isPrimary) return;
    press.current = null;
    setPointer(null);
    const at = pointOf(event);
    const place = geometry.placeAt(seat, at);
    if (pressed.place === null && onDice(at)) return onDiceTap();
    if (!turn) return onIdleTap();
    if (pressed.place === null) return choose(null);
    if (place === pressed.place) {
      const lingered = pressed.dragged || event.timeStamp - pressed.since > LONG_PRESS_MS;
      tap(turn, place, lingered || !isOn(ONE_TAP));
    } else if (place !== null && owns(pressed.place)) {
      choose(null);
      turn.move(pressed.place, place);
    }
  };

  const drop = () => {
    press.current = null;
    setPointer(null);
  };

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (!capture(event)) return;
      finishAnimations(event);
      const at = pointOf(event);
      press.current = { place: placeAt(at), from: at, since: event.timeStamp, dragged: false };
      follow(at);
    },
    onPointerMove(event: PointerEvent) {
      if (!event.isPrimary || !turn) return;
      const at = pointOf(event);
      const pressed = press.current;
      if (pressed && distance(pressed.from, at) > DRAG_FROM) pressed.dragged = true;
      follow(at);
    },
    onPointerUp: release,
    onTouchMove: preventFling,
    onPointerCancel: drop,
    onPointerLeave: () => press.current || drop(),
  };

  const under = pointer?.under ?? null;
  const lifted = turn ? (pointer?.lifted ?? null) : null;
  const aimed = pointer?.pressed ?? under;
  return {
    handlers,
    chosen,
    landings,
    putDown: () => choose(null),
    /** A press by key, which picks a checker up rather than moving it at once. */
    pressPlace: (now: Turn, place: number) => tap(now, place, true),
    /** The checker whose destinations are showing. */
    picked: lifted ?? chosen ?? (canMove(aimed) ? aimed : null),
    committed: (lifted ?? chosen) !== null,
    held: useMemo(() => (lifted === null ? null : { seat, place: lifted, at: position }), [seat, lifted]),
    under,
  };
}
