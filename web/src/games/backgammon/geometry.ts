// Where everything lies on the board, for a given shape of screen. A point is 100 units wide.
// It is worked out for a board seen the usual way: `along` a row of points, and `across` from row to row.
import type { Seat } from "../../core/wire";
import { distance, type Point } from "../../table/board/pointer";
import { facing } from "./types";
import { BAR, CHECKERS, OFF } from "./wire";

export const POINT = 100;
export const RADIUS = 49;
export const CUBE_SIDE = 84;
const HALF = 6 * POINT;

export interface Box extends Point {
  width: number;
  height: number;
}

// A wide board has its trays at the side, and a tall one above and below. A turned one is a wide one on its
// end, with the home boards at the bottom, so that its rows have the length of an upright phone.
const SHAPES = {
  wide: { edge: 20, bar: 92, sideTray: 96, endTray: 0, numbers: 42, die: 96, least: 880, most: 1180 },
  tall: { edge: 10, bar: 92, sideTray: 0, endTray: 80, numbers: 56, die: 128, least: 1200, most: 1500 },
  turned: { edge: 12, bar: 88, sideTray: 62, endTray: 0, numbers: 56, die: 100, least: 960, most: 1300 },
  // A turned board under a card is small, and has width to spare for larger numbers.
  squat: { edge: 12, bar: 88, sideTray: 62, endTray: 0, numbers: 74, die: 110, least: 1200, most: 1640 },
  // A picture in a guide is as small.
  figure: { edge: 20, bar: 92, sideTray: 96, endTray: 0, numbers: 68, die: 96, least: 1260, most: 1260 },
};

function shapeFor(aspect: number, turned: boolean): keyof typeof SHAPES {
  if (turned) return aspect < 0.92 ? "turned" : "squat";
  return aspect < 1.08 ? "tall" : "wide";
}

export const inside = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly die: number;
  /** How far a stack may reach from the edge and leave room for the dice. */
  readonly reach: number;
  /** From the middle of the bar to the checkers on it, which a centred cube needs more of. */
  barGap = RADIUS / 2;
  private readonly sizes: (typeof SHAPES)["wide"];
  private readonly length: number;
  private readonly breadth: number;
  /** From the board's edge to the points. */
  private readonly rim: number;

  constructor(
    aspect: number,
    readonly near: Seat,
    /** The home board is on the left. */
    readonly mirrored = false,
    readonly turned = false,
    readonly shape = shapeFor(aspect, turned),
  ) {
    this.sizes = SHAPES[this.shape];
    const { edge, bar, sideTray, endTray, numbers, die, least, most } = this.sizes;
    this.die = die;
    this.rim = endTray + numbers;
    this.length = 2 * edge + 2 * HALF + bar + sideTray;
    this.breadth = Math.round(Math.min(Math.max(this.length * (turned ? aspect : 1 / aspect), least), most));
    this.width = turned ? this.breadth : this.length;
    this.height = turned ? this.length : this.breadth;
    this.reach = Math.min((this.breadth - die) / 2 - this.rim - 10, 12 * RADIUS);
  }

  get halves(): [outer: Box, home: Box] {
    const { edge, bar } = this.sizes;
    const half = (along: number) => this.box(along, this.rim, HALF, this.breadth - 2 * this.rim);
    return [half(edge), half(edge + HALF + bar)];
  }

  /** `depth` from the middle of a point's base toward its tip, and `aside` from that line. */
  onPoint(seat: Seat, point: number, depth: number, aside = 0): Point {
    const { along, far } = this.column(seat, point);
    return this.at(along + aside, far ? this.rim + depth : this.breadth - this.rim - depth);
  }

  numberAt(seat: Seat, point: number): Point {
    return this.onPoint(seat, point, -this.sizes.numbers / 2);
  }

  /** On the bar, `away` from its middle. A checker waits on the side where it will enter. */
  onBar(seat: Seat, away: number): Point {
    const { edge, bar } = this.sizes;
    return this.at(edge + HALF + bar / 2, this.breadth / 2 + (seat === this.near ? -away : away));
  }

  /** In the middle of the bar, or at its owner's end. */
  cubeAt(owner: Seat | null): Point {
    return this.onBar(owner ?? 0, owner === null ? 0 : this.rim + CUBE_SIDE / 2 - this.breadth / 2);
  }

  tray(seat: Seat): Box {
    const { edge, bar, endTray, sideTray } = this.sizes;
    const isNear = seat === this.near;
    if (endTray) return this.box(edge + HALF + bar, isNear ? this.breadth - endTray : 14, HALF, endTray - 14);
    const long = this.breadth / 2 - this.rim - 14;
    return this.box(this.length - sideTray, isNear ? this.breadth / 2 + 14 : this.rim, sideTray - edge, long);
  }

  trayCountAt(seat: Seat): Point {
    const { edge, endTray, sideTray, numbers } = this.sizes;
    const across = endTray ? endTray / 2 + 7 : numbers / 2;
    const along = endTray ? edge + HALF + 40 : this.length - (sideTray + edge) / 2;
    return this.at(along, seat === this.near ? this.breadth - across : across);
  }

  /** The centre of the checker at `index`, from 0, in a stack of `count`. */
  slot(seat: Seat, place: number, index: number, count: number): Point {
    if (place === OFF) return this.traySlot(seat, index);
    const spread = (room: number) =>
      RADIUS + index * Math.min(2 * RADIUS, (room - 2 * RADIUS) / Math.max(count - 1, 1));
    if (place === BAR) return this.onBar(seat, this.barGap + spread(this.reach - 2 * RADIUS));
    // No die lies in front of the first or last point of a half.
    return this.onPoint(seat, place, 1 + spread(this.reach + (place % 6 < 2 ? this.die / 2 : 0)));
  }

  /** All that counts as a touch on a place: the whole point, out to the board's edge. */
  area(seat: Seat, place: number): Box {
    const { edge, bar, endTray, sideTray } = this.sizes;
    const { length, breadth, rim } = this;
    if (place === BAR) return this.box(edge + HALF, rim, bar, breadth - 2 * rim);
    if (place === OFF && endTray)
      return this.box(0, seat === this.near ? breadth - endTray : 0, length, endTray);
    if (place === OFF) return this.box(length - sideTray - edge, 0, sideTray + edge, breadth);
    const { along, far } = this.column(seat, place);
    return this.box(along - POINT / 2, far ? endTray : breadth / 2, POINT, breadth / 2 - endTray);
  }

  placeAt(seat: Seat, point: Point): number | null {
    for (let place = OFF; place <= BAR; place++) if (inside(this.area(seat, place), point)) return place;
    return null;
  }

  /** Where a player's dice land, in the half on their right, and all that counts as a touch on them. */
  diceBox(seat: Seat, count = 4): Box {
    const { edge, bar } = this.sizes;
    const middle = edge + HALF / 2 + (seat === this.near ? HALF + bar : 0);
    const length = Math.min(4 * POINT, count * this.die * 1.2);
    return this.box(middle - length / 2, this.breadth / 2 - this.die * 0.65, length, this.die * 1.3);
  }

  /** The control point of a curve between two places, which bows toward the middle of the board. */
  bow(from: Point, to: Point, bend: number): Point {
    const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
    const [dx, dy] = [to.y - from.y, from.x - to.x];
    const inward = dx * (this.width / 2 - x) + dy * (this.height / 2 - y) < 0 ? -1 : 1;
    const scale = (inward * bend) / (distance(from, to) || 1);
    return { x: x + dx * scale, y: y + dy * scale };
  }

  /** The size of a borne-off checker, which stands on its edge. */
  get slab(): { width: number; height: number } {
    const { width, height } = this.tray(0);
    const thin = (room: number) => (room - 12) / CHECKERS - 2;
    return width > height
      ? { width: thin(width), height: height - 8 }
      : { width: width - 8, height: thin(height) };
  }

  private traySlot(seat: Seat, index: number): Point {
    const { x, y, width, height } = this.tray(seat);
    const within = (room: number, fromStart: boolean) => {
      const gone = 6 + ((room - 12) / CHECKERS) * (index + 0.5);
      return fromStart ? gone : room - gone;
    };
    const isFar = seat !== this.near;
    return width > height
      ? { x: x + within(width, (this.turned && isFar) !== this.mirrored), y: y + height / 2 }
      : { x: x + width / 2, y: y + within(height, isFar) };
  }

  private column(seat: Seat, point: number): { along: number; far: boolean } {
    const number = seat === this.near ? point : facing(point);
    const column = number > 12 ? number - 13 : 12 - number;
    const along = this.sizes.edge + (column + 0.5) * POINT + (column > 5 ? this.sizes.bar : 0);
    return { along, far: number > 12 };
  }

  private at(along: number, across: number): Point {
    const [x, y] = this.turned ? [across, along] : [along, across];
    return { x: this.mirrored ? this.width - x : x, y };
  }

  private box(along: number, across: number, length: number, breadth: number): Box {
    const { x, y } = this.at(along, across);
    const [width, height] = this.turned ? [breadth, length] : [length, breadth];
    return { x: this.mirrored ? x - width : x, y, width, height };
  }
}
