export interface Point {
  x: number;
  y: number;
}

/** Where a pointer is, in the units of the SVG that handles the event. */
export function pointOf(event: PointerEvent): Point {
  const screen = (event.currentTarget as SVGSVGElement).getScreenCTM();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(screen?.inverse());
  return { x, y };
}

/** Starts to follow a press, unless it is a second finger or another button. */
export function capture(event: PointerEvent): boolean {
  if (!event.isPrimary || event.button) return false;
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  return true;
}

/** Whatever still moves on the board that was pressed goes to its place. */
export function finishAnimations({ currentTarget }: PointerEvent): void {
  for (const animation of (currentTarget as Element).getAnimations({ subtree: true })) animation.finish();
}

/** Chrome takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it. */
export const preventFling = (event: TouchEvent): void => event.preventDefault();

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
