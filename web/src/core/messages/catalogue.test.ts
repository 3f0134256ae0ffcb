import { readdirSync, readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import { GAMES } from "../../games/registry";
import { LANGUAGES } from ".";
import { ASKED_TEXTS } from "./games";

const SOURCE = new URL("../../", import.meta.url);
/** The English files, shared and of each game. */
const files = readdirSync(SOURCE, { recursive: true })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => /messages\/en\/.*\.json$/.test(path));
const read = (language, file) =>
  JSON.parse(readFileSync(new URL(file.replace("/en/", `/${language}/`), SOURCE), "utf8"));
const cases = Object.keys(LANGUAGES).flatMap((language) => files.map((file) => [language, file]));
const keys = files.flatMap((file) => Object.keys(read("en", file)));

const LITERAL = 0;
const SELECT = 5;
const PLURAL = 6;

const flattened = (parts) =>
  parts.flatMap((part) => [
    part,
    ...Object.values(part.options ?? {}).flatMap(({ value }) => flattened(value)),
  ]);

const partsOf = (text) =>
  flattened(new IntlMessageFormat(text, "en", undefined, { ignoreTag: true }).getAst());

/** Its placeholders, and the cases of each choice. */
function shapeOf(text) {
  const named = partsOf(text).filter(({ type, value }) => type !== LITERAL && value);
  const choices = named.flatMap(({ type, value, options }) =>
    type === SELECT ? Object.keys(options).map((option) => `${value}=${option}`) : [],
  );
  return [...new Set([...named.map(({ value }) => value), ...choices])].sort();
}

const shapesOf = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, shapeOf(text)]));

test.each(cases)("in %s, %s has every key and placeholder of the English", (language, file) => {
  expect(shapesOf(read(language, file))).toEqual(shapesOf(read("en", file)));
});

test.each(cases)("in %s, %s has each plural form that its language needs", (language, file) => {
  const rules = new Intl.PluralRules(language);
  const needed = [...new Set([1, 2, 5, 21].map((count) => rules.select(count)))];
  const lacking = Object.entries(read(language, file)).filter(([, text]) =>
    partsOf(text).some(
      ({ type, options, pluralType }) =>
        type === PLURAL && pluralType === "cardinal" && needed.some((form) => !options[form]),
    ),
  );
  expect(lacking).toEqual([]);
});

test("no key is in two files, where one would hide the other", () => {
  expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
});

test("each file of a game has a shared one of its name, for the build to join it to", () => {
  expect(files.filter((file) => !files.includes(file.replace(/^games\/\w+/, "core")))).toEqual([]);
});

test.each(GAMES)("$name has every text that shared code asks of it", (game) => {
  const asked = Object.entries(ASKED_TEXTS)
    .filter(([extra]) => extra === "always" || game[extra])
    .flatMap(([, texts]) => texts.map((text) => `${game.name}.${text}`));
  expect(asked.filter((key) => !keys.includes(key))).toEqual([]);
});
