// The empty board: its frame, points, numbers and trays.
import { range } from "../../core/range";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import { Bed, Frame } from "../../ui/Materials";
import { type Geometry, POINT } from "./geometry";

const POINTS = range(24, 1);

interface Props {
  geometry: Geometry;
  /** Whose numbering the points carry, if any. */
  numbering: Seat | null;
}

export function Surface({ geometry, numbering }: Props) {
  const outline = (point: number) =>
    [
      geometry.onPoint(0, point, 0, 2 - POINT / 2),
      geometry.onPoint(0, point, 0, POINT / 2 - 2),
      geometry.onPoint(0, point, geometry.reach),
    ].map(({ x, y }) => `${x} ${y}`);
  const inlays = (home: boolean) =>
    POINTS.filter((point) => (point < 7 || point > 18) === home).map((point) => (
      <path key={point} class={point % 2 ? "point odd" : "point even"} d={`M${outline(point)}z`} />
    ));
  return (
    <g class={`surface ${geometry.shape}`}>
      <Frame width={geometry.width} height={geometry.height} rx={24} />
      {geometry.halves.map((half, at) => (
        <Bed key={at} {...half}>
          {inlays(at > 0)}
        </Bed>
      ))}
      {SEATS.map((seat) => (
        <g key={seat} class="tray">
          <Bed {...geometry.tray(seat)} />
        </g>
      ))}
      {numbering !== null &&
        POINTS.map((point) => (
          <text key={point} class="number" {...geometry.numberAt(numbering, point)}>
            {point}
          </text>
        ))}
    </g>
  );
}
