import { isOn, type Toggle } from "../core/storage/settings";

export const VIBRATION: Toggle = { key: "vibration", byDefault: true };

const LIGHT_MS = 25;

/** Desktop browsers have the call too, with nothing behind it. */
export const canVibrate = (): boolean => "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function vibrate(): void {
  if (canVibrate() && isOn(VIBRATION) && navigator.userActivation.hasBeenActive) navigator.vibrate(LIGHT_MS);
}
