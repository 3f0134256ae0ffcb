import { Diagram, viewBoxOf } from "../games/backgammon/Diagram";
import { Geometry } from "../games/backgammon/geometry";
import { BAR, type Checkers, facing, OFF } from "../games/backgammon/types";
import { type Point, range } from "../games/pointer";
import { t } from "../messages";
import { SEATS, type Seat } from "../record";
import diagrams from "./diagrams.json";
import { Figure } from "./Figure";

type Counts = Record<string, number>;

interface Example {
  /** Each side in its own numbering. Checkers that are not listed have been borne off. */
  white: Counts;
  black: Counts;
  dice?: number[];
  /** Sources and targets, in White's numbering. */
  arrows?: number[][];
  /** Shows White's way round the board. */
  route?: boolean;
  claims: Record<string, string | number>;
}

const CHECKERS = 15;
const BEND = 130;
const geometry = new Geometry(1.4, 0);

function sideOf(counts: Counts): number[] {
  const onBoard = range(BAR, 1).map((place) => counts[place] ?? 0);
  return [onBoard.reduce((left, count) => left - count, CHECKERS), ...onBoard];
}

function sideText(checkers: Checkers, seat: Seat): string {
  const stacks = checkers[seat].flatMap((count, place) => {
    const where = place === OFF ? "off" : place === BAR ? "bar" : "point";
    return count ? [t("guide.stack", { count, where, point: seat ? facing(place) : place })] : [];
  });
  return `${t("backgammon.seat", { seat })}: ${stacks.reverse().join(", ")}.`;
}

/** A line that ends at `to`, coming from the direction of `via`. */
function Arrow({ line, via, to }: { line: string; via: Point; to: Point }) {
  const angle = Math.round((Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI);
  return (
    <g class="guide-arrow">
      <path class="halo" d={line} />
      <path d={line} />
      <path class="head" d="M22 0-26-24V24z" transform={`translate(${to.x} ${to.y}) rotate(${angle})`} />
    </g>
  );
}

function Hop({ checkers, source, target }: { checkers: Checkers; source: number; target: number }) {
  const countOn = (place: number) => checkers[0][place] ?? 0;
  const from = geometry.slot(0, source, Math.max(countOn(source) - 1, 0), countOn(source));
  const to = geometry.slot(0, target, countOn(target), countOn(target) + 1);
  const y = to.y > geometry.height / 2 ? Math.min(from.y, to.y) - BEND : Math.max(from.y, to.y) + BEND;
  const via = { x: (from.x + 3 * to.x) / 4, y };
  return <Arrow line={`M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`} via={via} to={to} />;
}

function Route() {
  const [right, left] = [geometry.base(0, 24).x, geometry.base(0, 14).x];
  const [top, bottom] = [geometry.height / 2 - 45, geometry.height / 2 + 45];
  const line = `M${right} ${top}H${left}a45 45 0 0 0 0 90H${right}`;
  return <Arrow line={line} via={{ x: left, y: bottom }} to={{ x: right, y: bottom }} />;
}

export function BackgammonFigure({ id }: { id: keyof typeof diagrams.backgammon }) {
  const { white, black, dice = [], arrows = [], route, claims }: Example = diagrams.backgammon[id];
  const checkers = [sideOf(white), sideOf(black)] as Checkers;
  const [high = 0, low = 0] = dice;
  const thrown = dice.map((value) => ({ value, colour: 0 as Seat, spent: false }));
  return (
    <Figure
      kind="wide"
      viewBox={viewBoxOf(geometry)}
      alternative={SEATS.map((seat) => sideText(checkers, seat)).join(" ")}
      caption={t(`guide.figure.${id}`, { ...claims, high, low })}
    >
      {/* The dice lie in the left half, clear of the arrows. */}
      <Diagram geometry={geometry} checkers={checkers} numbering={0} throws={[{ id, seat: 1, dice: thrown }]}>
        {route && <Route />}
        {arrows.map(([source = OFF, target = OFF]) => (
          <Hop key={`${source}/${target}`} checkers={checkers} source={source} target={target} />
        ))}
      </Diagram>
    </Figure>
  );
}
