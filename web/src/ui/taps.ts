// A tap does one thing. A press is dropped where it would land on a control that the player did not aim at:
// one that the same tap, or the first half of a double tap, has only just put there.

const CONTROLS = "button, a, input, select, summary, svg.board, dialog";
const DOUBLE_TAP_PX = 48;
/** Taps that are at most `gapMs` apart are one burst. Somebody who keeps it up for `longestMs` means it. */
const DOUBLE_TAP = { gapMs: 400, longestMs: 1000 };
/** What is marked `data-sudden` can come up under a player who is tapping to skip. */
const DRUMMING = { gapMs: 900, longestMs: 2500 };
/** A click that comes any later after the release is not that press's, but a screen reader's. */
const CLICK_WITHIN_MS = 600;

/** A control, and what it does just now: one button is "Confirm" and then "Roll". */
interface Aim {
  control: Element | null;
  purpose: string | null;
}

interface Press {
  x: number;
  y: number;
  aim: Aim;
  /** When the last press that was let through began. */
  since: number;
  released: number;
  dropped: boolean;
  clicked: boolean;
}

function aimOf(element: Element | null): Aim {
  const control = element?.closest("label") ?? element?.closest(CONTROLS) ?? null;
  const worded = control?.matches("button, a");
  return {
    control,
    purpose: (worded ? control?.textContent : control?.getAttribute("data-purpose")) ?? null,
  };
}

const sameAim = (a: Aim, b: Aim): boolean => a.control === b.control && a.purpose === b.purpose;

const hasChanged = ({ x, y, aim }: Press): boolean => !sameAim(aim, aimOf(document.elementFromPoint(x, y)));

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function on<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => void) {
  addEventListener(name, listener, { capture: true });
}

function guardPointers(): void {
  let press: Press | undefined;
  let previous: Press | undefined;
  let byMouse = false;

  const dropIfChanged = (now: number, { longestMs } = DOUBLE_TAP) => {
    if (!previous || now - previous.since > longestMs || !hasChanged(previous)) return;
    press = { ...previous, released: Number.POSITIVE_INFINITY, dropped: true, clicked: false };
  };
  const isStray = ({ timeStamp }: Event) =>
    !!press &&
    !press.clicked &&
    timeStamp - press.released < CLICK_WITHIN_MS &&
    (press.dropped || hasChanged(press));

  on("pointerdown", ({ isPrimary, pointerType, clientX: x, clientY: y, timeStamp }) => {
    if (!isPrimary) return;
    previous = press;
    const aim = aimOf(document.elementFromPoint(x, y));
    press = {
      x,
      y,
      aim,
      since: timeStamp,
      released: Number.POSITIVE_INFINITY,
      dropped: false,
      clicked: false,
    };
    byMouse = pointerType === "mouse";
    const isSudden = aim.control?.closest("[data-sudden]") && previous?.aim.control?.matches("svg.board");
    const burst = isSudden ? DRUMMING : DOUBLE_TAP;
    if (byMouse || !previous || timeStamp - previous.released > burst.gapMs) return;
    if (Math.hypot(x - previous.x, y - previous.y) <= DOUBLE_TAP_PX) dropIfChanged(timeStamp, burst);
  });
  // For a mouse the system says what a double click is. After a finger, this event would move the focus.
  on("mousedown", (event) => {
    if (byMouse && event.detail > 1) dropIfChanged(event.timeStamp);
    if (isStray(event)) swallow(event);
  });
  on("pointerup", (event) => {
    if (!press || !event.isPrimary) return;
    press.released = event.timeStamp;
    if (!press.dropped) return;
    // The boards act on the release, and have seen the press begin.
    swallow(event);
    event.target?.dispatchEvent(new PointerEvent("pointercancel", event));
  });
  on("pointercancel", (event) => {
    if (event.isTrusted) press = undefined;
  });
  on("click", (event) => {
    if (!press || !event.detail) return;
    if (isStray(event)) swallow(event);
    press.clicked = true;
  });
}

/** Enter, held down, repeats only the control that it began on. */
function guardKeys(): void {
  let began = aimOf(null);
  on("keydown", (event) => {
    if (event.key !== "Enter") return;
    const aim = aimOf(document.activeElement);
    if (!event.repeat) began = aim;
    else if (!sameAim(aim, began)) swallow(event);
  });
}

export function guardTaps(): void {
  guardPointers();
  guardKeys();
}
