// Joins each game's texts and styles to the shared ones, so that a game adds no request to a visit.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { compiled } from "./messages.mjs";

const SOURCE = join(import.meta.dirname, "src");
const GAMES = join(SOURCE, "games");
const MESSAGES = join(SOURCE, "core/messages");

/** Such a sheet is no part of a first visit. */
const isLater = (file) => file.endsWith(".later.css");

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
    onResolve({ filter: /\*\*\/\*(\.later)?\.css$/ }, ({ path }) => ({ path, namespace: "styles" }));
    onLoad({ filter: /./, namespace: "styles" }, ({ path }) => {
      const folder = isLater(path) ? SOURCE : GAMES;
      const sheets = readdirSync(folder, { recursive: true }).filter(
        (file) => file.endsWith(".css") && isLater(file) === isLater(path),
      );
      const imports = sheets.sort().map((file) => `@import ${JSON.stringify(join(folder, file))};`);
      return { loader: "css", contents: imports.join(""), resolveDir: folder };
    });
  },
};
