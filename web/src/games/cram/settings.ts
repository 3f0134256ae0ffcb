import type { Toggle } from "../../core/storage/settings";

export const TINT: Toggle = { key: "tint", byDefault: false };
