import type { Toggle } from "../../core/storage/settings";

export const AUTO_ROLL: Toggle = { key: "autoRoll", byDefault: false };
export const AUTO_FORCED: Toggle = { key: "autoForced", byDefault: false };
export const ONE_TAP: Toggle = { key: "oneTap", byDefault: true };
export const MIRRORED: Toggle = { key: "mirrored", byDefault: false };
export const OWN_DICE: Toggle = { key: "ownDice", byDefault: false };
