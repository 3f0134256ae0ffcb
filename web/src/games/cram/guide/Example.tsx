import { t } from "../../../core/messages";
import { Figure } from "../../../ui/Figure";
import { Diagram, SQUARE, Tile, viewBoxOf } from "../Diagram";
import type { Domino, Square } from "../types";
import type { CramView } from "../wire";
import diagrams from "./diagrams.json";

interface Drawn {
  size: string;
  dominoes: string[];
  dead: string[];
  /** A winning move. */
  move?: string;
  /** Each region's value, written on one of its squares. */
  nimbers?: Record<string, number>;
  claims: Record<string, string | number>;
}

const squareOf = (name: string): Square => [Number(name[1]) - 1, name.charCodeAt(0) - "a".charCodeAt(0)];
const dominoOf = (text: string) => text.split(" ").map(squareOf) as Domino;
const unbroken = (text: string) => text.replace(" ", "\u00a0");

export function Example({ id }: { id: keyof typeof diagrams.examples }) {
  const { size, dominoes, dead, move = "", nimbers = {}, claims }: Drawn = diagrams.examples[id];
  const [rows = 0, columns = 0] = size.split("x").map(Number);
  const view: CramView = {
    rows,
    columns,
    first: 0,
    blocked: [],
    dominoes: dominoes.map(dominoOf),
    dead: dead.map(squareOf),
    laid_by: [],
  };
  const values = Object.entries({ ...claims, ...nimbers, move }).map(([name, value]) => [
    name,
    typeof value === "string" ? unbroken(value) : value,
  ]);
  return (
    <Figure
      kind={`narrow columns-${columns}`}
      viewBox={viewBoxOf(view)}
      alternative={t("cram.guide.grid", {
        rows,
        columns,
        count: dominoes.length,
        dominoes: dominoes.join(", "),
      })}
      caption={t(`cram.guide.figure.${id}`, Object.fromEntries(values))}
    >
      <Diagram view={view}>
        {move && <Tile domino={dominoOf(move)} kind="preview" />}
        {Object.entries(nimbers).map(([name, nimber]) => {
          const [row, column] = squareOf(name);
          return (
            <text key={name} class="guide-nimber" x={(column + 0.5) * SQUARE} y={(row + 0.5) * SQUARE}>
              {nimber}
            </text>
          );
        })}
      </Diagram>
    </Figure>
  );
}
