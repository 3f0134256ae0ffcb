import { useEffect, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import type { CallName } from "../types";

/** Long enough to be seen before it can be pressed. */
const ARMING_MS = 700;
/** The answers come up under "Roll" and "Confirm", which a thumb may tap at this slow a beat while it waits. */
const HABIT_MS = 1800;

let tappedByHabitAt = Number.NEGATIVE_INFINITY;

// The guides import this outside a browser.
globalThis.addEventListener?.(
  "pointerdown",
  ({ target, timeStamp }) => {
    if ((target as Element).closest('.actions :is(.primary, .answer[aria-disabled="true"])'))
      tappedByHabitAt = timeStamp;
  },
  true,
);

function useArmed(areAnswers: boolean): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const arm = () => {
      const left = areAnswers ? tappedByHabitAt + HABIT_MS - performance.now() : 0;
      if (left > 0) timer = setTimeout(arm, left);
      else setArmed(true);
    };
    let timer = setTimeout(arm, ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  return armed;
}

interface Props {
  calls: CallName[];
  /** The player can act now. */
  active: boolean;
  /** What the cube would show after a double. */
  doubled: number;
  onCall(call: CallName): void;
}

/** They come up where a thumb has been rolling and confirming. Give each question's buttons a key of their own. */
export function CallButtons({ calls, active, doubled, onCall }: Props) {
  const open = useArmed(!calls.includes("double")) && active;
  return (
    <>
      {calls.map((call) => (
        <button
          key={call}
          type="button"
          class={call === "double" ? "call minor" : "call answer"}
          aria-disabled={!open}
          onClick={() => open && onCall(call)}
        >
          {call === "double" && (
            <span class="cube-face" aria-hidden="true">
              {doubled}
            </span>
          )}
          {t(`backgammon.call.${call}`)}
        </button>
      ))}
    </>
  );
}
