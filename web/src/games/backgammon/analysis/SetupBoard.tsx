// The board on which checkers are put down, taken off and dragged about.
import { useSignal } from "@preact/signals";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { range } from "../../../core/range";
import { SEATS } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import { Places } from "../../../table/board/Places";
import { capture, distance, type Point, pointOf, preventFling } from "../../../table/board/pointer";
import { announce } from "../../../ui/Announcer";
import { say } from "../../../ui/notice";
import { Diagram, viewBoxOf } from "../Diagram";
import { InHand } from "../InHand";
import { Cube } from "../match/Cube";
import { placesOf } from "../places";
import { opposite } from "../speech";
import type { Checkers } from "../types";
import { useGeometry } from "../useGeometry";
import { BAR, CHECKERS, OFF } from "../wire";
import { type Setup, type Spot, withCount, withOneMore } from "./setup";

const DRAG_FROM = 36;
const REMOVING_KEYS = ["Delete", "Backspace", "-"];

/** What a tap does: adds a checker of that side, or takes one away. */
export type Brush = Seat | "remove";

interface Props {
  setup: Setup;
  near: Seat;
  /** Null while the board only shows the position. */
  brush: Brush | null;
  onBrush(brush: Brush): void;
  onChange(checkers: Checkers): void;
  onDice(): void;
}

export function SetupBoard({ setup, near, brush, onBrush, onChange, onDice }: Props) {
  const { checkers, seat: numbering, dice, terms, cube } = setup;
  const holder = useRef<HTMLDivElement>(null);
  const geometry = useGeometry(holder, near, !!terms);
  const press = useRef<{ from: Point; place: number; spot: Spot | undefined } | null>(null);
  const [lifted, setLifted] = useState<Spot | null>(null);
  const hand = useSignal<Point>({ x: 0, y: 0 });
  const held = useMemo(() => lifted && { ...lifted, at: hand }, [lifted]);

  // A place goes by the numbers on the board, and a spot by its side's own.
  const spotOf = (seat: Seat, place: number): Spot => ({
    seat,
    place: seat === numbering ? place : opposite(place),
  });
  const countOn = ({ seat, place }: Spot, among = checkers) => among[seat][place] ?? 0;
  const placeAt = (at: Point) =>
    SEATS.map((seat) => geometry.placeAt(seat, at)).includes(OFF) ? OFF : geometry.placeAt(numbering, at);
  /** Both sides may be on the bar or in the tray. Then it is the one nearer to `at`. */
  const occupant = (place: number, at?: Point) => {
    const away = (spot: Spot) => (at ? distance(at, geometry.slot(spot.seat, spot.place, 0, 1)) : 0);
    const there = SEATS.map((seat) => spotOf(seat, place)).filter((spot) => countOn(spot));
    return there.sort((a, b) => away(a) - away(b))[0];
  };

  const change = (after: Checkers, spot: Spot, place: number) => {
    say(null);
    onChange(after);
    const standing = t("backgammon.access.checkers", { count: countOn(spot, after), seat: spot.seat });
    announce(`${t("backgammon.access.place", { place })}: ${standing}`);
  };
  const remove = (place: number, spot = occupant(place)) =>
    spot && change(withOneMore(checkers, spot, -1), spot, place);
  const add = (seat: Seat, place: number) => {
    const spot = spotOf(seat, place);
    if (place === OFF) {
      const nearest = range(BAR, 1).find((point) => checkers[seat][point]);
      if (nearest) change(withOneMore(checkers, { seat, place: nearest }, -1), spot, OFF);
    } else if (checkers[seat][OFF]) change(withOneMore(checkers, spot, 1), spot, place);
    else say(t("backgammon.analysis.allPlaced", { seat, count: CHECKERS }));
  };
  const tap = (place: number, spot?: Spot) => {
    if (brush === "remove") remove(place, spot);
    else if (brush !== null) add(brush, place);
  };
  const fill = (place: number, count: number) => {
    const spot = count && typeof brush === "number" ? spotOf(brush, place) : occupant(place);
    if (spot && place !== OFF) change(withCount(checkers, spot, count), spot, place);
  };

  const drop = () => {
    press.current = null;
    setLifted(null);
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      const from = pointOf(event);
      const place = placeAt(from);
      if (place !== null && capture(event)) press.current = { from, place, spot: occupant(place, from) };
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current || !event.isPrimary) return;
      hand.value = pointOf(event);
      if (distance(press.current.from, hand.value) > DRAG_FROM) setLifted(press.current.spot ?? null);
    },
    onPointerUp(event: PointerEvent) {
      const pressed = press.current;
      if (!pressed || !event.isPrimary) return;
      drop();
      const at = pointOf(event);
      const place = placeAt(at) ?? OFF;
      if (!lifted) {
        if (place === pressed.place || distance(pressed.from, at) <= DRAG_FROM)
          tap(pressed.place, pressed.spot);
      } else if (place !== pressed.place) {
        const target = spotOf(lifted.seat, place);
        change(withOneMore(withOneMore(checkers, lifted, -1), target, 1), target, place);
      }
    },
    onPointerCancel: drop,
    onTouchMove: preventFling,
  };

  const atPlace = (act: (place: number) => void) => (id: string) => id !== "dice" && act(Number(id));
  const adding = (seat: Seat) =>
    atPlace((place) => {
      onBrush(seat);
      add(seat, place);
    });
  const keys = Object.fromEntries([
    ["W", adding(0)],
    ["B", adding(1)],
    ...REMOVING_KEYS.map((key) => [key, atPlace(remove)]),
    ...range(10).map((count) => [count, atPlace((place) => fill(place, count))]),
  ]);
  const faces = dice?.map((value) => ({ value, colour: numbering, spent: false }));
  const dicePlace = {
    id: "dice",
    label: t("backgammon.analysis.dice"),
    box: geometry.diceBox(near),
    open: false,
    press: onDice,
  };
  return (
    <div class="board-holder" ref={holder}>
      <svg
        class="board still"
        viewBox={viewBoxOf(geometry)}
        aria-hidden="true"
        {...(brush !== null && handlers)}
      >
        <Diagram
          geometry={geometry}
          checkers={checkers}
          numbering={numbering}
          held={held}
          throws={faces ? [{ id: "", seat: near, dice: faces }] : []}
        >
          <Cube
            geometry={geometry}
            frame={{ view: { stakes: terms && { terms, cube, roller: numbering } } }}
          />
        </Diagram>
        {range(BAR + 1).map((place) => (
          <rect key={place} class="area" data-place={place} {...geometry.area(numbering, place)} />
        ))}
      </svg>
      {held && <InHand geometry={geometry} held={held} />}
      <Places
        label={t("backgammon.board")}
        hint={t("backgammon.analysis.help.keys")}
        viewBox={viewBoxOf(geometry)}
        rows={placesOf({
          geometry,
          checkers,
          seat: numbering,
          turn: null,
          chosen: null,
          dice: dicePlace,
          press: tap,
        })}
        keys={brush === null ? {} : keys}
      />
    </div>
  );
}
