// The points, the bar, the tray and the dice, as the keyboard and the screen reader meet them.
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import type { Place } from "../../table/board/Places";
import type { Box, Geometry } from "./geometry";
import { opposite } from "./speech";
import { endOf } from "./turn";
import { type Checkers, facing } from "./types";
import type { Turn } from "./useTurn";
import { BAR, OFF } from "./wire";

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  /** Whose numbers the places go by. */
  seat: Seat;
  turn: Turn | null;
  chosen: number | null;
  dice: Place;
  press(place: number): void;
}

function boxOf(geometry: Geometry, seat: Seat, place: number): Box {
  if (place !== OFF) return geometry.area(seat, place);
  // A thin tray is given the size of a target.
  const { x, y, width, height } = geometry.tray(seat);
  return width > height ? { x, y: y - 12, width, height: height + 24 } : { x, y, width, height };
}

export function placesOf({ geometry, checkers, seat, turn, chosen, dice, press }: Props): Place[][] {
  const routes = turn && chosen !== null ? turn.routes(chosen) : [];
  const placeOf = (place: number): Place => {
    const standing = SEATS.flatMap((owner) => {
      const count = checkers[owner][owner === seat ? place : opposite(place)];
      return count ? t("backgammon.access.checkers", { count, seat: owner }) : [];
    });
    const arriving = routes.find((route) => endOf(route) === place);
    const canMove = chosen === null && !!turn?.edges.some(({ source }) => source === place);
    const parts = [
      t("backgammon.access.place", { place }),
      standing.join(", ") || t(place === OFF ? "access.none" : "backgammon.access.empty"),
      place === chosen && t("access.picked"),
      canMove && t("backgammon.access.canMove"),
      arriving && t("backgammon.access.target", { hit: !!arriving.at(-1)?.hit }),
    ];
    return {
      id: String(place),
      label: parts.filter(Boolean).join(", "),
      box: boxOf(geometry, seat, place),
      open: canMove || !!arriving,
      press: () => press(place),
    };
  };
  const inOrder = (row: Place[]) => row.sort((a, b) => a.box.x + a.box.width - b.box.x - b.box.width);
  if (geometry.turned) {
    const pairs = range(12, 13).map((point) => [point, facing(point)].map(placeOf));
    return [...pairs.slice(0, 6), [placeOf(BAR), dice], ...pairs.slice(6), [placeOf(OFF)]].map(inOrder);
  }
  const rows = [range(13, 13).map(placeOf), [dice], range(13).map(placeOf)].map(inOrder);
  return seat === geometry.near ? rows : rows.reverse();
}
