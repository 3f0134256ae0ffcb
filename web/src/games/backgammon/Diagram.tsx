import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import { Dice, type Throw } from "./Dice";
import type { Geometry } from "./geometry";
import { type Held, Pieces } from "./Pieces";
import { Surface } from "./Surface";
import type { Checkers } from "./types";
import { OFF } from "./wire";

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  numbering: Seat | null;
  throws?: Throw[];
  held?: Held | null;
  /** Marks on the felt, under the checkers. */
  under?: ComponentChildren;
  /** Marks over the checkers. */
  children?: ComponentChildren;
}

/** A position, drawn inside an `svg` whose viewBox is `viewBoxOf(geometry)`. */
export function Diagram({ geometry, checkers, numbering, throws = [], held, under, children }: Props) {
  const surface = useMemo(() => <Surface geometry={geometry} numbering={numbering} />, [geometry, numbering]);
  const pieces = useMemo(
    () => <Pieces geometry={geometry} checkers={checkers} held={held} />,
    [geometry, String(checkers), held],
  );
  const dice = useMemo(
    () => throws.map((thrown) => <Dice key={thrown.id} geometry={geometry} thrown={thrown} />),
    [geometry, JSON.stringify(throws)],
  );
  return (
    <>
      {surface}
      {SEATS.map((seat) => (
        <text key={seat} class="number tray-count" {...geometry.trayCountAt(seat)}>
          {checkers[seat][OFF] || ""}
        </text>
      ))}
      {under}
      {pieces}
      {dice}
      {children}
    </>
  );
}

export const viewBoxOf = ({ width, height }: Geometry): string => `0 0 ${width} ${height}`;
