// Every text that a player reads comes through `t`, as an ICU message in the player's language.
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type core from "./en/core";
import type guide from "./en/guide.json";
import type analysis from "./en/parts/analysis.json";
import type club from "./en/parts/club.json";
import type coach from "./en/parts/coach.json";
import type data from "./en/parts/data.json";
import type drills from "./en/parts/drills.json";
import type files from "./en/parts/files.json";
import type help from "./en/parts/help.json";
import type lab from "./en/parts/lab.json";
import type learn from "./en/parts/learn.json";
import type match from "./en/parts/match.json";
import type review from "./en/parts/review.json";
import type room from "./en/parts/room.json";
import type study from "./en/parts/study.json";
import type { GameKey } from "./games";

/** Each language by its own name. */
export const LANGUAGES = { en: "English", pt: "Português", ru: "Русский" };

export type Language = keyof typeof LANGUAGES;
/** Texts that are fetched only by the pages that use them. */
export type Part =
  | "analysis"
  | "club"
  | "coach"
  | "data"
  | "drills"
  | "files"
  | "help"
  | "lab"
  | "learn"
  | "match"
  | "review"
  | "room"
  | "study";
export type MessageKey =
  | keyof (typeof core &
      typeof analysis &
      typeof drills &
      typeof study &
      typeof club &
      typeof coach &
      typeof files &
      typeof match &
      typeof review &
      typeof room &
      typeof data &
      typeof guide &
      typeof help &
      typeof lab &
      typeof learn)
  | GameKey;
/** As the build leaves them: plain text, or a parsed message. */
export type Texts = Partial<Record<MessageKey, string | MessageFormatElement[]>>;

const spoken = signal({
  language: "en" as Language,
  texts: {} as Texts,
  formats: new Map<MessageKey, IntlMessageFormat>(),
});

export const language = (): Language => spoken.value.language;

export function speak(language: Language, texts: Texts): void {
  spoken.value = { language, texts, formats: new Map() };
}

export function t(key: MessageKey, values?: Record<string, string | number | boolean>): string {
  const { language, texts, formats } = spoken.value;
  let format = formats.get(key);
  if (!format) {
    const text = texts[key];
    if (text === undefined) throw new Error(`the text ${key} is not loaded`);
    if (typeof text === "string") return text;
    format = new IntlMessageFormat(text, language);
    formats.set(key, format);
  }
  return String(format.format(values));
}

export const hasText = (key: string): key is MessageKey => key in spoken.value.texts;

/** Words a code from the server. */
export function refusalText(code: string): string {
  const key = `refusal.${code}`;
  return t(hasText(key) ? key : "refusal.unknown");
}
