// The points, the bar, the tray and the dice, as the keyboard and the screen reader meet them.
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { SEATS } from "../../core/record";
import type { Seat } from "../../core/wire";
import type { Place } from "../../table/board/Places";
import { type Box, type Geometry, POINT } from "./geometry";
import { opposite } from "./speech";
import { endOf } from "./turn";
import type { Checkers } from "./types";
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
  if (place === OFF) {
    const tray = geometry.tray(seat);
    return geometry.tall ? { ...tray, y: tray.y - 12, height: tray.height + 24 } : tray;
  }
  const { x, y, toward } = geometry.base(seat, place === BAR ? 24 : place);
  const height = geometry.reach;
  if (place !== BAR) return { x: x - POINT / 2, y: toward > 0 ? y : y - height, width: POINT, height };
  return { ...geometry.area(seat, BAR), y: geometry.height / 2 - (toward > 0 ? height : 0), height };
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
  const far = [...range(6, 13), BAR, ...range(6, 19)].map(placeOf);
  const home = range(13).reverse().map(placeOf);
  const rows = [far, [dice], home].map((row) => (geometry.mirrored ? row.reverse() : row));
  return seat === geometry.near ? rows : rows.reverse();
}
