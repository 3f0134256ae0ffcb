// The player's preferences. They are in localStorage because the first paint needs them.
import { signal } from "@preact/signals";
import { isLevel, isObject } from "./save";

const KEY = "tablier.settings";
const VERSION = 1;

const DEFAULTS = {
  autoRoll: false,
  autoForced: false,
  oneTap: true,
  tint: false,
  ownDice: false,
  mirrored: false,
  sound: true,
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

export type Settings = typeof DEFAULTS;
export type Toggle = { [Key in keyof Settings]: Settings[Key] extends boolean ? Key : never }[keyof Settings];

export const settings = signal<Settings>(DEFAULTS);

/** Each setting that has the right type is kept, whatever became of the others. */
export function readSettings(stored: unknown): Settings {
  const given = isObject(stored) ? stored : {};
  const entries = Object.entries(DEFAULTS).map(([key, usual]) => {
    const fits = isObject(usual) ? isObject(given[key]) : typeof given[key] === typeof usual;
    return [key, fits ? given[key] : usual];
  });
  return Object.fromEntries(entries) as Settings;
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

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings.value }));
  } catch {
    // The change still holds for this visit.
  }
}

export function rememberFor(key: string, kind: "levels" | "options" | "flipped", value: unknown): void {
  changeSettings({ [kind]: { ...settings.value[kind], [key]: value } });
}

export function lastLevel(game: string) {
  const level = settings.value.levels[game];
  return isLevel(level) ? level : "medium";
}
