// Joins each game's texts and styles to the shared ones, so that a game adds no request to a visit.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compiled } from "./messages.mjs";

const GAMES = join(import.meta.dirname, "src/games");
const MESSAGES = join(import.meta.dirname, "src/core/messages");

/** That file, from each game that has it. */
const ofEachGame = (file) =>
  readdirSync(GAMES)
    .map((game) => join(GAMES, game, file))
    .filter(existsSync);

export const joinGames = {
  name: "join-games",
  setup({ onLoad, onResolve }) {
    onLoad({ filter: /core.messages.*\.json$/ }, ({ path }) => {
      const files = [path, ...ofEachGame(join("messages", relative(MESSAGES, path)))];
      const texts = files.map((file) => JSON.parse(readFileSync(file, "utf8")));
      return { loader: "json", contents: JSON.stringify(compiled(Object.assign({}, ...texts))) };
    });
    // esbuild has no patterns in a style's imports.
    onResolve({ filter: /games\/\*\*\/\*\.css$/ }, ({ path }) => ({ path, namespace: "styles" }));
    onLoad({ filter: /./, namespace: "styles" }, () => {
      const sheets = readdirSync(GAMES, { recursive: true }).filter((file) => file.endsWith(".css"));
      const imports = sheets.sort().map((file) => `@import ${JSON.stringify(join(GAMES, file))};`);
      return { loader: "css", contents: imports.join(""), resolveDir: GAMES };
    });
  },
};
