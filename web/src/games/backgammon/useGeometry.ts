import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { isOn } from "../../core/storage/settings";
import type { Seat } from "../../core/wire";
import { useAspect } from "../../ui/hooks";
import { Geometry } from "./geometry";
import { MIRRORED, TURNED } from "./settings";

// The screen decides, not the holder, so that a hint or a banner never turns the board.
const UPRIGHT_PHONE = "(orientation: portrait) and (max-width: 599px)";

/** The board that best fills `holder`. */
export function useGeometry(holder: RefObject<Element | null>, near: Seat): Geometry {
  const aspect = useAspect(holder);
  const mirrored = isOn(MIRRORED);
  const turned = isOn(TURNED) && matchMedia(UPRIGHT_PHONE).matches;
  return useMemo(() => new Geometry(aspect, near, mirrored, turned), [aspect, near, mirrored, turned]);
}
