// The player's preferences. They are in localStorage because the first paint needs them.
import { signal } from "@preact/signals";
import { isLevel, isObject } from "./save";

const KEY = "tablier.settings";
const VERSION = 1;

const DEFAULTS = {
  speed: "normal",
  theme: "system",
  /** Empty for the browser's own. */
  language: "",
  nickname: "",
  /** For each game, the difficulty and the options last chosen. */
  levels: {} as Record<string, unknown>,
  options: {} as Record<string, unknown>,
  /** For each kind of table, whether its board is turned round. */
  flipped: {} as Record<string, unknown>,
};

/** The site's own, and beside them each toggle that the player has set. */
export type Settings = typeof DEFAULTS & Record<string, unknown>;

/** A setting that is on or off. It is stored under `key`, which all games share. */
export interface Toggle {
  key: string;
  byDefault: boolean;
}

export const settings = signal<Settings>(DEFAULTS);

/** Each setting that has the right type is kept, whatever became of the others. */
export function readSettings(stored: unknown): Settings {
  const given = isObject(stored) ? stored : {};
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const fits = isObject(usual) ? isObject(given[key]) : typeof given[key] === typeof usual;
    return [key, fits ? given[key] : usual];
  });
  return { ...given, ...Object.fromEntries(entries) };
}

export function loadSettings(): void {
  const load = () => {
    try {
      settings.value = readSettings(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    } catch {
      // Blocked or damaged: the defaults serve.
    }
  };
  load();
  addEventListener("storage", load);
}

export function replaceSettings(all: Settings): void {
  settings.value = all;
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings.value }));
  } catch {
    // The change still holds for this visit.
  }
}

export const changeSettings = (changes: Partial<Settings>): void =>
  replaceSettings({ ...settings.value, ...changes });

export function isOn({ key, byDefault }: Toggle): boolean {
  const chosen = settings.value[key];
  return typeof chosen === "boolean" ? chosen : byDefault;
}

export function rememberFor(key: string, kind: "levels" | "options" | "flipped", value: unknown): void {
  changeSettings({ [kind]: { ...settings.value[kind], [key]: value } });
}

export function lastLevel(game: string) {
  const level = settings.value.levels[game];
  return isLevel(level) ? level : "medium";
}
