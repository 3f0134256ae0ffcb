import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES } from "./src/core/messages";
import { GAMES } from "./src/games/registry";

const read = (file) => readFileSync(join(import.meta.dirname, file), "utf8");

const shared = ["src", "public"]
  .flatMap((top) =>
    readdirSync(join(import.meta.dirname, top), { recursive: true }).map((file) => join(top, file)),
  )
  .filter((file) => /\.(tsx?|css|json|webmanifest)$/.test(file) && !/^src.games|\.test\.ts$/.test(file));

test.each(GAMES)("nothing shared names $name, in any language", ({ name }) => {
  const titles = Object.keys(LANGUAGES).map(
    (code) => JSON.parse(read(`src/games/${name}/messages/${code}/play.json`))[`${name}.name`],
  );
  // A Russian name changes its last vowel with its case.
  const words = [name, ...titles.map((title) => title.replace(/[аыя]$/, ""))];
  const atWordStart = new RegExp(`(?<!\\p{L})(${words.join("|")})`, "iu");
  expect([...shared, "build.mjs", "games.mjs"].filter((file) => atWordStart.test(read(file)))).toEqual([]);
});
