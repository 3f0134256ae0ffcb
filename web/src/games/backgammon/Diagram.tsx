import type { ComponentChildren } from "preact";
import type { Seat } from "../../core/wire";
import { Dice, type Throw } from "./Dice";
import type { Geometry } from "./geometry";
import { type Held, Pieces } from "./Pieces";
import { Surface } from "./Surface";
import type { Checkers } from "./types";

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  numbering: Seat | null;
  throws?: Throw[];
  held?: Held | null;
  /** Marks, drawn over the checkers. */
  children?: ComponentChildren;
}

/** A position, drawn inside an `svg` whose viewBox is `viewBoxOf(geometry)`. */
export function Diagram({ geometry, checkers, numbering, throws = [], held, children }: Props) {
  return (
    <>
      <Surface geometry={geometry} checkers={checkers} numbering={numbering} />
      {throws.map((thrown) => (
        <Dice key={thrown.id} geometry={geometry} thrown={thrown} />
      ))}
      <Pieces geometry={geometry} checkers={checkers} held={held} />
      {children}
    </>
  );
}

export const viewBoxOf = ({ width, height }: Geometry): string => `0 0 ${width} ${height}`;
