// The empty board: its frame, points, numbers and trays.

import { range } from "../../core/range";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import { type Geometry, POINT } from "./geometry";
import type { Checkers } from "./types";
import { OFF } from "./wire";

const POINTS = range(24, 1);

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  /** Whose numbering the points carry, if any. */
  numbering: Seat | null;
}

function TrayCount({ geometry, seat, count }: { geometry: Geometry; seat: Seat; count: number }) {
  const { x, y, width, height } = geometry.tray(seat);
  const at = geometry.tall
    ? { x: geometry.mirrored ? x + width + 48 : x - 48, y: y + height / 2 }
    : { x: x + width / 2, y: geometry.numberAt(seat, 1).y };
  return (
    <text class="number tray-count" {...at}>
      {count}
    </text>
  );
}

export function Surface({ geometry, checkers, numbering }: Props) {
  const length = geometry.reach * 0.94;
  return (
    <g class={geometry.tall ? "surface tall" : "surface"}>
      <rect class="frame" width={geometry.width} height={geometry.height} rx="26" />
      {geometry.halves.map((half) => (
        <rect key={half.x} class="felt" {...half} rx="4" />
      ))}
      {POINTS.map((point) => {
        const { x, y, toward } = geometry.base(0, point);
        const outline = `M${x - POINT / 2 + 3} ${y}h${POINT - 6}L${x} ${y + toward * length}z`;
        return <path key={point} class={point % 2 ? "point odd" : "point even"} d={outline} />;
      })}
      {SEATS.map((seat) => (
        <rect key={seat} class="tray" {...geometry.tray(seat)} rx="10" />
      ))}
      {numbering !== null &&
        POINTS.map((point) => (
          <text key={point} class="number" {...geometry.numberAt(numbering, point)}>
            {point}
          </text>
        ))}
      {SEATS.map((seat) => {
        const count = checkers[seat][OFF];
        return count ? <TrayCount key={seat} geometry={geometry} seat={seat} count={count} /> : null;
      })}
    </g>
  );
}
