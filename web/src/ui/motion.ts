import { settings } from "../core/storage/settings";

export const SPEEDS = { slow: 1.5, normal: 1, fast: 0.5, instant: 0 };

/** How long to wait so that a player can follow what happens, at the speed that they chose. */
export const pauseMs = (ms: number): number =>
  ms * (SPEEDS[settings.value.speed as keyof typeof SPEEDS] ?? 1);

/** How long a movement lasts. The pauses stay for those who ask for less motion. */
export const motionMs = (ms: number): number =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : pauseMs(ms);
