import { t } from "../../../core/messages";
import { range } from "../../../core/range";
import { SEATS } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import { Figure } from "../../../ui/Figure";
import { Arrow, CurvedArrow } from "../Arrows";
import { arrowPaths } from "../arrowPaths";
import { Diagram, viewBoxOf } from "../Diagram";
import { Geometry } from "../geometry";
import { type Checkers, facing } from "../types";
import { BAR, CHECKERS, OFF } from "../wire";
import diagrams from "./diagrams.json";

type Counts = Record<string, number>;

interface Drawn {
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

const geometry = new Geometry(1.4, 0, false, false, "figure");

function sideOf(counts: Counts): number[] {
  const onBoard = range(BAR, 1).map((place) => counts[place] ?? 0);
  return [onBoard.reduce((left, count) => left - count, CHECKERS), ...onBoard];
}

function sideText(checkers: Checkers, seat: Seat): string {
  const stacks = checkers[seat].flatMap((count, place) => {
    const where = place === OFF ? "off" : place === BAR ? "bar" : "point";
    return count ? [t("backgammon.guide.stack", { count, where, point: seat ? facing(place) : place })] : [];
  });
  return `${t("backgammon.seat", { seat })}: ${stacks.reverse().join(", ")}.`;
}

function Route() {
  const [right, left] = [geometry.numberAt(0, 24).x, geometry.numberAt(0, 14).x];
  const [top, bottom] = [geometry.height / 2 - 45, geometry.height / 2 + 45];
  const line = `M${right} ${top}H${left}a45 45 0 0 0 0 90H${right}`;
  return <Arrow line={line} via={{ x: left, y: bottom }} to={{ x: right, y: bottom }} />;
}

export function Example({ id }: { id: keyof typeof diagrams.examples }) {
  const { white, black, dice = [], arrows = [], route, claims }: Drawn = diagrams.examples[id];
  const checkers: Checkers = [sideOf(white), sideOf(black)];
  const [high = 0, low = 0] = dice;
  const thrown = dice.map((value) => ({ value, colour: 0 as Seat, spent: false }));
  const steps = arrows.map(([source = OFF, target = OFF]) => ({ source, target, die: 0, hit: false }));
  return (
    <Figure
      kind="wide"
      viewBox={viewBoxOf(geometry)}
      alternative={SEATS.map((seat) => sideText(checkers, seat)).join(" ")}
      caption={t(`backgammon.guide.figure.${id}`, { ...claims, high, low })}
    >
      <Diagram geometry={geometry} checkers={checkers} numbering={0} throws={[{ id, seat: 0, dice: thrown }]}>
        {route && <Route />}
        {arrowPaths(geometry, checkers, 0, [steps])
          .flat()
          .map((curve, at) => (
            <CurvedArrow key={at} {...curve} />
          ))}
      </Diagram>
    </Figure>
  );
}
