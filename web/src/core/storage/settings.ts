// The player's preferences. They are in localStorage because the first paint needs them.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Format } from "./format";
import { Item } from "./item";
import { LEVEL } from "./save";
import { OBJECT } from "./schemas";

/** Each setting that has the right type is kept, whatever became of the others. Toggles and `board` lie beside these. */
const SHAPE = v.looseObject({
  speed: v.fallback(v.string(), "normal"),
  /** app/storedTheme.ts reads this one and `board` by itself, with no upgrade. */
  theme: v.fallback(v.string(), "system"),
  /** Empty for the browser's own. */
  language: v.fallback(v.string(), ""),
  nickname: v.fallback(v.string(), ""),
  /** For each game, the difficulty and the options last chosen. */
  levels: v.fallback(OBJECT, {}),
  options: v.fallback(OBJECT, {}),
  /** For each kind of table, whether its board is turned round. */
  flipped: v.fallback(OBJECT, {}),
});

const DEFAULTS = v.parse(SHAPE, {});

export const SETTINGS = new Format([], SHAPE);

export type Settings = typeof DEFAULTS;

/** A setting that is on or off. It is stored under `key`, which all games share. */
export interface Toggle {
  key: string;
  /** An earlier release's key, whose value holds while `key` has none. */
  formerly?: string;
  byDefault: boolean;
}

const item = new Item("localStorage", "tablier.settings", SETTINGS);

export const settings = signal(DEFAULTS);

export function loadSettings(): void {
  const load = () => {
    // Of a newer release's settings, those that still fit are used.
    settings.value = item.read() ?? v.parse(v.fallback(SHAPE, DEFAULTS), item.unchecked());
  };
  load();
  addEventListener("storage", load);
}

export function replaceSettings(all: Settings): void {
  settings.value = all;
  item.write(all);
}

export const changeSettings = (changes: Partial<Settings>): void =>
  replaceSettings({ ...settings.value, ...changes });

export const isOn = ({ key, formerly = key, byDefault }: Toggle): boolean =>
  v.parse(v.fallback(v.boolean(), byDefault), settings.value[key] ?? settings.value[formerly]);

export function rememberFor(key: string, kind: "levels" | "options" | "flipped", value: unknown): void {
  changeSettings({ [kind]: { ...settings.value[kind], [key]: value } });
}

export const lastLevel = (game: string) => v.parse(v.fallback(LEVEL, "medium"), settings.value.levels[game]);
