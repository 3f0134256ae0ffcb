// A Cram position. A square is 100 units wide, and the first one's corner is the origin.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { range } from "../../core/range";
import { Bed, Frame } from "../../ui/Materials";
import { columnName, covers, type Domino, type Square, squareName } from "./types";
import type { CramView } from "./wire";

export const SQUARE = 100;
const MARGIN = 40;
const EDGE = 14;

export const viewBoxOf = ({ rows, columns }: CramView): string =>
  `${-MARGIN} ${-MARGIN} ${columns * SQUARE + MARGIN + EDGE} ${rows * SQUARE + MARGIN + EDGE}`;

export const squaresOf = ({ rows, columns }: CramView): Square[] =>
  range(rows).flatMap((row) => range(columns).map((column): Square => [row, column]));

export const boxOf = ([row, column]: Square, inset = 3) => ({
  x: column * SQUARE + inset,
  y: row * SQUARE + inset,
  width: SQUARE - 2 * inset,
  height: SQUARE - 2 * inset,
});

export function kindOf({ blocked, dead, dominoes }: CramView, square: Square): string {
  const kinds = Object.entries({ blocked, dead, covered: dominoes.flat() });
  return kinds.find(([, squares]) => covers(squares, square))?.[0] ?? "open";
}

/** `kind` is a class; a "tinted" domino also shows one pip or two, so that colour is not the only sign. */
export function Tile({ domino: [a, b], kind, pips = 0 }: { domino: Domino; kind: string; pips?: number }) {
  const centre = `${((a[1] + b[1] + 1) * SQUARE) / 2} ${((a[0] + b[0] + 1) * SQUARE) / 2}`;
  const lying = a[0] === b[0];
  const [width, height] = lying ? [188, 84] : [88, 184];
  const face = { x: -width / 2, y: -height / 2 - 3, width, height, rx: 13 };
  return (
    <g class={`domino ${kind}`} transform={`translate(${centre})`}>
      <rect class="cast finish" {...face} x={face.x + 3} y={face.y + 12} />
      <g class="tile">
        <rect class="side finish" {...face} y={face.y + 7} />
        <rect class="body" {...face} />
        <rect class="finish" {...face} fill="url(#sheen)" opacity="0.6" />
        <g transform={`translate(0 -3) rotate(${lying ? 0 : 90})`}>
          <path d="M0-30V30" />
          <circle class="pin" r="6" />
          {[-48, 48].flatMap((x) =>
            range(pips).map((pip) => {
              const shift = (pip - (pips - 1) / 2) * 28;
              return <circle key={x + pip} cx={x + shift} cy={-shift} r="9" />;
            }),
          )}
        </g>
      </g>
    </g>
  );
}

interface Props {
  view: CramView;
  tinted?: boolean;
  /** Marks, drawn over the dominoes. */
  children?: ComponentChildren;
}

export function Diagram({ view, tinted, children }: Props) {
  // A pointer's every move redraws the marks, and changes nothing under them.
  const position = useMemo(() => <Position view={view} tinted={!!tinted} />, [view, tinted]);
  return (
    <>
      {position}
      {children}
    </>
  );
}

function Position({ view, tinted }: { view: CramView; tinted: boolean }) {
  const { rows, columns, dominoes, laid_by } = view;
  return (
    <>
      <Frame
        x={-MARGIN}
        y={-MARGIN}
        width={columns * SQUARE + MARGIN + EDGE}
        height={rows * SQUARE + MARGIN + EDGE}
        rx={16}
      />
      <g font-size={Math.max(rows, columns) * 4}>
        {range(columns).map((column) => (
          <text key={column} class="coordinate" x={(column + 0.5) * SQUARE} y={-MARGIN / 2 - 2}>
            {columnName(column)}
          </text>
        ))}
        {range(rows).map((row) => (
          <text key={row} class="coordinate" x={-MARGIN / 2 + 1} y={(row + 0.5) * SQUARE}>
            {row + 1}
          </text>
        ))}
      </g>
      <Bed width={columns * SQUARE} height={rows * SQUARE}>
        {squaresOf(view).map((square) => (
          <rect
            key={squareName(square)}
            class={`square ${kindOf(view, square)}`}
            data-square={squareName(square)}
            {...boxOf(square, 0)}
          />
        ))}
      </Bed>
      {view.blocked.map(([row, column]) => (
        <path
          key={`${row}/${column}`}
          class="cross"
          d={`M${column * SQUARE + 34} ${row * SQUARE + 34}l32 32m0-32-32 32`}
        />
      ))}
      {dominoes.map((domino, index) => {
        const seat = laid_by[index] ?? 0;
        const kind = `laid${index === dominoes.length - 1 ? " last" : ""}${tinted ? ` seat-${seat}` : ""}`;
        return <Tile key={String(domino)} domino={domino} kind={kind} pips={tinted ? seat + 1 : 0} />;
      })}
    </>
  );
}
