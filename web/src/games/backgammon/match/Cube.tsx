// The cube on the board: centred on the bar, at its owner's end of it, or held out where the doubler's dice land.
import type { Point } from "../../../table/board/pointer";
import { CUBE_SIDE, type Geometry } from "../geometry";
import type { StakesView } from "../wire";

type Stakes = Pick<StakesView, "cube" | "terms" | "roller">;

const CENTRED_FACE = 64;
const OFFERED_SCALE = 1.55;

/** Nobody can turn it in the Crawford game or a 1-point match, so it is put away, unless a file has turned it. */
export const cubeInPlay = ({ cube, terms }: Stakes) =>
  cube && (cube.doubles || cube.value > 1 || !(terms.crawford || terms.length === 1)) ? cube : null;

function placeOf(geometry: Geometry, { cube, roller }: Stakes): Point {
  if (!cube?.doubles) return geometry.cubeAt(cube?.owner ?? null);
  const { x, y, width, height } = geometry.diceBox(roller);
  return { x: x + width / 2, y: y + height / 2 };
}

export function Cube({
  geometry,
  frame,
}: {
  geometry: Geometry;
  frame: { view: { stakes: Stakes | null } };
}) {
  const { stakes } = frame.view;
  const cube = stakes && cubeInPlay(stakes);
  if (!stakes || !cube) return null;
  const value = cube.value << cube.doubles;
  const face = value === 1 ? CENTRED_FACE : value;
  const { x, y } = placeOf(geometry, stakes);
  const scale = (CUBE_SIDE / 100) * (cube.doubles ? OFFERED_SCALE : 1);
  return (
    <g
      // A board of another shape has a cube of its own, which does not slide there.
      key={`${geometry.width}/${geometry.height}`}
      class={`cube${cube.doubles ? " offered" : value === 1 ? " unturned" : ""}`}
      data-value={value}
      data-owner={cube.owner ?? "none"}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
    >
      <rect x="-50" y="-50" width="100" height="100" rx="16" />
      <text font-size={Math.min(76, 132 / String(face).length)}>{face}</text>
    </g>
  );
}
