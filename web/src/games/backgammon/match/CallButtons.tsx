import { useEffect, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import type { CallName } from "../types";

/** The buttons stay deaf until nothing near them has been pressed for this long. */
const QUIET_MS = 700;

function useArmed(): boolean {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    if (armed) return;
    let timer = setTimeout(setArmed, QUIET_MS, true);
    const wait = ({ target }: Event) => {
      if (!(target as Element).closest(".actions")) return;
      clearTimeout(timer);
      timer = setTimeout(setArmed, QUIET_MS, true);
    };
    addEventListener("pointerdown", wait, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", wait, true);
    };
  }, [armed]);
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
  const open = useArmed() && active;
  return (
    <>
      {calls.map((call) => (
        <button
          key={call}
          type="button"
          class={call === "double" ? "call minor" : "call"}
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
