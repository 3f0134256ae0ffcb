// The checkers. Each slides from wherever it was last drawn.
import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import { distance, type Point } from "../../table/board/pointer";
import { motionMs } from "../../ui/motion";
import { type Geometry, RADIUS } from "./geometry";
import { restack, type Stacks } from "./stacks";
import type { Checkers } from "./types";
import { BAR, OFF } from "./wire";

const SLIDE_MS = 240;
const COUNTED_ABOVE = 5;

export interface Held {
  seat: Seat;
  place: number;
  at: ReadonlySignal<Point>;
}

interface Piece {
  id: string;
  seat: Seat;
  place: number;
  at: Point;
  /** Higher layers are drawn later. */
  layer: number;
  held: Held["at"] | null;
  count: number | null;
}

export const colourOf = (seat: Seat): string => (seat ? "black" : "white");

export function Disc() {
  return (
    <>
      <circle class="finish" r={RADIUS + 8} cx="2" cy="8" fill="url(#shadow)" />
      <circle class="side finish" r={RADIUS - 2} cy="4" />
      <circle class="body" r={RADIUS - 3} cy="-1" />
      <circle class="finish" r={RADIUS - 3} cy="-1" fill="url(#sheen)" />
      <circle class="finish" r={RADIUS - 17} cy="-1" fill="url(#dish)" />
    </>
  );
}

function PieceView({ piece, geometry }: { piece: Piece; geometry: Geometry }) {
  const { seat, place, at, held, count } = piece;
  const element = useRef<SVGGElement>(null);
  const drawn = useRef({ at, place, geometry, held });
  useLayoutEffect(() => {
    const was = { ...drawn.current, at: drawn.current.held?.peek() ?? drawn.current.at };
    drawn.current = { at, place, geometry, held };
    if (held || was.geometry !== geometry || distance(was.at, at) < 1 || !motionMs(SLIDE_MS)) return;
    // A checker that is hit leaves once the hitter has all but landed.
    const delay = place === BAR && was.place !== BAR ? motionMs(SLIDE_MS * 0.6) : 0;
    // On its way to another place it is lifted over the rest.
    const lift = place === was.place ? 1 : 1.22;
    const middle = { x: (was.at.x + at.x) / 2, y: (was.at.y + at.y) / 2 };
    element.current?.animate(
      [was.at, middle, at].map(({ x, y }, step) => ({
        transform: `translate(${x}px, ${y}px) scale(${step === 1 ? lift : 1})`,
      })),
      { duration: motionMs(SLIDE_MS), delay, easing: "cubic-bezier(.3, 0, .2, 1)", fill: "backwards" },
    );
  });

  const { width, height } = geometry.slab;
  const disc = useMemo(() => <Disc />, []);
  return (
    <g
      ref={element}
      class={`checker ${colourOf(seat)}${held ? " held" : ""}`}
      data-place={place}
      transform={`translate(${at.x} ${at.y})`}
    >
      {place === OFF ? (
        <rect class="body" x={-width / 2} y={-height / 2} width={width} height={height} rx="6" />
      ) : (
        disc
      )}
      {count && <text>{count}</text>}
    </g>
  );
}

export function Pieces({
  checkers,
  geometry,
  held,
}: {
  checkers: Checkers;
  geometry: Geometry;
  held?: Held | null | undefined;
}) {
  const memory = useRef<{ stacks: Stacks[]; movedAt: Map<string, number>; changes: number }>({
    stacks: [],
    movedAt: new Map(),
    changes: 0,
  }).current;

  const pieces = SEATS.flatMap((seat) => {
    const before = memory.stacks[seat];
    const stacks = restack(before, checkers[seat]);
    memory.stacks[seat] = stacks;
    return stacks.flatMap((stack, place) =>
      stack.map((number, index): Piece => {
        const id = `${seat}/${number}`;
        // Whatever arrived last is on top of its stack, and passes over the others on its way there.
        if (before?.[place]?.[index] !== number) memory.movedAt.set(id, ++memory.changes);
        const top = index === stack.length - 1;
        const lifted = top && held?.seat === seat && held.place === place ? held.at : null;
        return {
          id,
          seat,
          place,
          at: geometry.slot(seat, place, index, stack.length),
          layer: lifted ? Number.MAX_SAFE_INTEGER : (memory.movedAt.get(id) ?? 0),
          held: lifted,
          count: top && !lifted && place !== OFF && stack.length > COUNTED_ABOVE ? stack.length : null,
        };
      }),
    );
  });
  return (
    <g>
      {pieces
        .sort((a, b) => a.layer - b.layer)
        .map((piece) => (
          <PieceView key={piece.id} piece={piece} geometry={geometry} />
        ))}
    </g>
  );
}
