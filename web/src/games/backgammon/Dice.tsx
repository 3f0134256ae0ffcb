import type { Seat } from "../../core/wire";
import type { Geometry } from "./geometry";
import { colourOf } from "./Pieces";

// Each face's pips, as places in a three-by-three grid.
const FACES = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const GAP = 1.2;
const SQUARE = { x: -50, y: -50, width: 100, height: 100, rx: 22 };

export interface Throw {
  /** Whose half the dice lie in. */
  seat: Seat;
  dice: { value: number; colour: Seat; spent: boolean }[];
  /** Kept on the board to show what was just played. */
  past?: boolean;
  /** A tap on them confirms the turn. */
  confirms?: boolean;
  /** New dice tumble in; dice with the same id stay put. */
  id: string;
}

const pipsOf = (value: number): string =>
  (FACES[value] ?? []).map((pip) => `M${((pip % 3) - 1) * 26} ${(Math.floor(pip / 3) - 1) * 26}h0`).join("");

export function Dice({ geometry, thrown }: { geometry: Geometry; thrown: Throw }) {
  const { seat, dice, past, confirms } = thrown;
  const { x, y, width, height } = geometry.diceBox(seat);
  const size = Math.min(geometry.die, Math.max(width, height) / dice.length / GAP);
  return (
    <g
      class={past ? "dice past" : "dice"}
      transform={`translate(${x + width / 2} ${y + height / 2}) scale(${size / 100})`}
    >
      {dice.map(({ value, colour, spent }, index) => {
        const shift = (index - (dice.length - 1) / 2) * 100 * GAP;
        return (
          <g
            key={index}
            class={`die ${colourOf(colour)}${spent ? " spent" : ""}`}
            data-value={value}
            transform={`translate(${geometry.turned ? `0 ${shift}` : shift})`}
          >
            <g class="thrown">
              <circle r="66" cx="3" cy="9" fill="url(#shadow)" opacity="0.6" />
              <rect class="side finish" {...SQUARE} y="-43" />
              <rect class="body" {...SQUARE} />
              <path class="pips" d={pipsOf(value)} />
              {/* Other faces show while it rolls. */}
              {[3, 5].map((turn) => (
                <g key={turn} class="passing">
                  <rect class="body" {...SQUARE} />
                  <path class="pips" d={pipsOf(((value + turn) % 6) + 1)} />
                </g>
              ))}
              <rect class="finish" {...SQUARE} fill="url(#sheen)" />
            </g>
          </g>
        );
      })}
      {confirms && (
        <g class="confirms">
          <circle r="50" />
          <path d="m-23 2 16 16 30-34" />
        </g>
      )}
    </g>
  );
}
