import type { RefObject } from "preact";
import { useMemo } from "preact/hooks";
import { isOn } from "../../core/storage/settings";
import type { Seat } from "../../core/wire";
import { useAspect } from "../../ui/hooks";
import { CUBE_SIDE, Geometry } from "./geometry";
import { MIRRORED, TURNED } from "./settings";

// The screen decides, not the holder, so that a hint or a banner never turns the board.
const UPRIGHT_PHONE = "(orientation: portrait) and (max-width: 599px)";

/** The board that best fills `holder`. */
export function useGeometry(holder: RefObject<Element | null>, near: Seat, hasCube: boolean): Geometry {
  const aspect = useAspect(holder);
  const mirrored = isOn(MIRRORED);
  const turned = isOn(TURNED) && matchMedia(UPRIGHT_PHONE).matches;
  return useMemo(() => {
    const geometry = new Geometry(aspect, near, mirrored, turned);
    if (hasCube) geometry.barGap = CUBE_SIDE / 2 + 4;
    return geometry;
  }, [aspect, near, mirrored, turned, hasCube]);
}
