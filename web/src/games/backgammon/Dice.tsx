import type { Seat } from "../../core/wire";
import type { Box, Geometry } from "./geometry";
import { colourOf } from "./Pieces";

// Each face's pips, as places in a three-by-three grid.
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const GAP = 1.14;

export interface Throw {
  /** Whose half the dice lie in. */
  seat: Seat;
  dice: { value: number; colour: Seat; spent: boolean }[];
  /** Kept on the board to show what was just played. */
  past?: boolean;
  /** New dice tumble in; dice with the same id stay put. */
  id: string;
}

export function diceBox(geometry: Geometry, seat: Seat, count: number): Box {
  const { x, y } = geometry.diceAt(seat);
  const width = count * geometry.die * GAP;
  return { x: x - width / 2, y: y - geometry.die * 0.6, width, height: geometry.die * 1.2 };
}

export function Dice({ geometry, thrown: { seat, dice, past } }: { geometry: Geometry; thrown: Throw }) {
  const { x, y } = geometry.diceAt(seat);
  const size = geometry.die * (past ? 0.72 : 1) * (dice.length > 2 ? 0.9 : 1);
  return (
    <g class={past ? "dice past" : "dice"}>
      {dice.map(({ value, colour, spent }, index) => (
        <g
          key={index}
          class={`die ${colourOf(colour)}${spent ? " spent" : ""}`}
          data-value={value}
          transform={`translate(${x + (index - (dice.length - 1) / 2) * size * GAP} ${y}) scale(${size / 100})`}
        >
          <g>
            <rect class="shade" x="-50" y="-45" width="100" height="100" rx="20" />
            <rect class="body" x="-50" y="-50" width="100" height="100" rx="20" />
            {FACES[value]?.map((pip) => (
              <circle key={pip} cx={((pip % 3) - 1) * 26} cy={(Math.floor(pip / 3) - 1) * 26} r="9.5" />
            ))}
          </g>
        </g>
      ))}
    </g>
  );
}
