// Where everything lies on the board, for a given shape of screen. A point is 100 units wide.
import type { Seat } from "../../core/wire";
import type { Point } from "../../table/board/pointer";
import { facing } from "./types";
import { BAR, OFF } from "./wire";

export const POINT = 100;
export const RADIUS = 47;
const HALF = 6 * POINT;
const CHECKERS = 15;

export interface Box extends Point {
  width: number;
  height: number;
}

// A wide board has its trays at the side; a tall one, for phones held upright, above and below.
const WIDE = {
  edge: 26,
  bar: 104,
  sideTray: 126,
  endTray: 0,
  numbers: 50,
  die: 104,
  heights: [1040, 1220],
} as const;
const TALL = {
  edge: 12,
  bar: 96,
  sideTray: 0,
  endTray: 86,
  numbers: 60,
  die: 132,
  heights: [1240, 1900],
} as const;

export const inside = (box: Box, { x, y }: Point): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly tall: boolean;
  /** The two halves and the bar between them. */
  readonly field: Box;
  /** How far a stack may reach from the edge. */
  readonly reach: number;
  readonly die: number;
  private readonly sizes: typeof WIDE | typeof TALL;

  constructor(
    aspect: number,
    readonly near: Seat,
    /** The home boards are on the left. */
    readonly mirrored = false,
  ) {
    this.tall = aspect < 1.08;
    const sizes = this.tall ? TALL : WIDE;
    const [lowest, highest] = sizes.heights;
    const top = sizes.endTray + sizes.numbers;
    this.sizes = sizes;
    this.die = sizes.die;
    this.width = 2 * sizes.edge + 2 * HALF + sizes.bar + sizes.sideTray;
    this.height = Math.round(Math.min(Math.max(this.width / aspect, lowest), highest));
    this.field = this.box(sizes.edge, top, 2 * HALF + sizes.bar, this.height - 2 * top);
    this.reach = Math.min((this.field.height - sizes.die - 28) / 2, 12 * RADIUS);
  }

  get halves(): [outer: Box, home: Box] {
    const { edge, bar } = this.sizes;
    const { y, height } = this.field;
    return [this.box(edge, y, HALF, height), this.box(edge + HALF + bar, y, HALF, height)];
  }

  /** The middle of a point's base, and the way (1 is down) in which it points. */
  base(seat: Seat, point: number): Point & { toward: 1 | -1 } {
    const number = seat === this.near ? point : facing(point);
    const column = number > 12 ? number - 13 : 12 - number;
    const x = this.across(this.sizes.edge + (column + 0.5) * POINT + (column > 5 ? this.sizes.bar : 0));
    const { y, height } = this.field;
    return number > 12 ? { x, y, toward: 1 } : { x, y: y + height, toward: -1 };
  }

  numberAt(seat: Seat, point: number): Point {
    const { x, y, toward } = this.base(seat, point);
    return { x, y: y - (toward * this.sizes.numbers) / 2 };
  }

  tray(seat: Seat): Box {
    const { edge, bar, endTray } = this.sizes;
    const isNear = seat === this.near;
    if (this.tall)
      return this.box(edge + HALF + bar, isNear ? this.height - endTray : 14, HALF, endTray - 14);
    const height = this.field.height / 2 - 30;
    const y = isNear ? this.field.y + this.field.height - height : this.field.y;
    return this.box(2 * edge + 2 * HALF + bar, y, POINT, height);
  }

  /** The centre of the checker at `index`, from 0, in a stack of `count`. */
  slot(seat: Seat, place: number, index: number, count: number): Point {
    if (place === OFF) return this.traySlot(seat, index);
    const spread = (length: number) =>
      index * Math.min(2 * RADIUS, (length - 2 * RADIUS) / Math.max(count - 1, 1));
    if (place === BAR) {
      // On the bar a checker waits on the side where it will enter.
      const away = 1.5 * RADIUS + spread(this.reach - RADIUS);
      return {
        x: this.field.x + this.field.width / 2,
        y: this.height / 2 + (seat === this.near ? -away : away),
      };
    }
    const { x, y, toward } = this.base(seat, place);
    return { x, y: y + toward * (RADIUS + 2 + spread(this.reach)) };
  }

  /** All that counts as a touch on a place: the whole point, out to the board's edge. */
  area(seat: Seat, place: number): Box {
    const { x, y, width, height } = this.field;
    if (place === BAR) return { x: x + HALF, y, width: this.sizes.bar, height };
    if (place === OFF && this.tall) {
      const { endTray } = this.sizes;
      return { x: 0, y: seat === this.near ? this.height - endTray : 0, width: this.width, height: endTray };
    }
    if (place === OFF)
      return {
        x: this.mirrored ? 0 : x + width,
        y: 0,
        width: this.width - width - this.sizes.edge,
        height: this.height,
      };
    const base = this.base(seat, place);
    const length = height / 2 + this.sizes.numbers;
    return {
      x: base.x - POINT / 2,
      y: this.height / 2 - (base.toward > 0 ? length : 0),
      width: POINT,
      height: length,
    };
  }

  placeAt(seat: Seat, point: Point): number | null {
    for (let place = OFF; place <= BAR; place++) if (inside(this.area(seat, place), point)) return place;
    return null;
  }

  /** A player's dice land in the half on their right. */
  diceAt(seat: Seat): Point {
    const { x, width } = this.field;
    return { x: seat === this.near ? x + width - HALF / 2 : x + HALF / 2, y: this.height / 2 };
  }

  /** The size of a borne-off checker, which stands on its edge. */
  get slab(): { width: number; height: number } {
    const { width, height } = this.tray(0);
    const thickness = ((this.tall ? width : height) - 12) / CHECKERS - 3;
    return this.tall ? { width: thickness, height: height - 12 } : { width: width - 12, height: thickness };
  }

  private traySlot(seat: Seat, index: number): Point {
    const { x, y, width, height } = this.tray(seat);
    const along = 6 + (((this.tall ? width : height) - 12) / CHECKERS) * (index + 0.5);
    if (this.tall) return { x: this.mirrored ? x + along : x + width - along, y: y + height / 2 };
    return { x: x + width / 2, y: seat === this.near ? y + height - along : y + along };
  }

  private across(x: number): number {
    return this.mirrored ? this.width - x : x;
  }

  private box(x: number, y: number, width: number, height: number): Box {
    return { x: this.across(this.mirrored ? x + width : x), y, width, height };
  }
}
