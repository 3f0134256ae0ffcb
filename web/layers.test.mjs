import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";

/** A small page that breaks each rule. */
const PLANTED = {
  "core/typed.ts": 'import type { Shape } from "../ui/shape"; export type Copy = Shape;',
  "ui/shape.ts": "export type Shape = number;",
  "table/lazy.ts": 'export const load = () => import("../app/home");',
  "app/home.ts": 'import "../games/one/board";',
  "games/one/board.ts": 'import "../two/board";',
  "games/two/board.ts": "export {};",
  "features/left/there.ts": 'import "../right/end";',
  "features/left/end.ts": "export {};",
  "features/right/back.ts": 'import "../left/end";',
  "features/right/end.ts": "export {};",
};

let check;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "tablier-layers-"));
  for (const [file, source] of Object.entries(PLANTED)) {
    const path = join(folder, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
  const command = [
    join(import.meta.dirname, "node_modules/dependency-cruiser/bin/dependency-cruise.mjs"),
    ...["src", "--config", join(import.meta.dirname, ".dependency-cruiser.js")],
  ];
  check = spawnSync(process.execPath, command, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
}, 60_000);

test.each([
  ["a type import", "core-imports-no-higher-layer: src/core/typed.ts"],
  ["a lazy import", "table-imports-no-higher-layer: src/table/lazy.ts"],
  ["a circle of folders", "no-circle-of-folders: src/features/left"],
  ["a way round the registry", "games-are-reached-through-the-registry: src/app/home.ts"],
  ["a game that imports another", "no-game-imports-another: src/games/one/board.ts"],
])("the layer check fails on %s", (_, complaint) => {
  expect(check.status).not.toBe(0);
  expect(check.stdout).toContain(complaint);
});
