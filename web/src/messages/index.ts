// Every text that a player reads comes through `t`, as an ICU message.
import { IntlMessageFormat } from "intl-messageformat";
import english from "./en";

export type MessageKey = keyof typeof english;

const formats = new Map<MessageKey, IntlMessageFormat>();

export function t(key: MessageKey, values?: Record<string, string | number | boolean>): string {
  let format = formats.get(key);
  if (!format) {
    format = new IntlMessageFormat(english[key], "en", undefined, { ignoreTag: true });
    formats.set(key, format);
  }
  return String(format.format(values));
}

/** Words a code from the server. */
export function refusalText(code: string): string {
  const key = `refusal.${code}`;
  return key in english ? t(key as MessageKey) : t("refusal.unknown");
}
