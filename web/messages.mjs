// Messages are parsed when the site is built, so that no browser downloads the parser.
import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";

export const WITHOUT_PARSER = {
  "@formatjs/icu-messageformat-parser": "@formatjs/icu-messageformat-parser/no-parser.js",
};

/** A message with nothing to fill in stays plain text. */
function parsed(message) {
  const parts = parse(message, { ignoreTag: true });
  return parts.every(isLiteralElement) ? parts.map(({ value }) => value).join("") : parts;
}

export const compiled = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, message]) => [key, parsed(message)]));
