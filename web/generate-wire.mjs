// Writes src/core/wire.ts from the server's types. With --check, fails if it is out of date instead.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const python = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";
const printed = execFileSync(python, ["../scripts/wire_schema.py"], { encoding: "utf8" });
// The generator reads tuples in their older spelling.
const { $defs } = JSON.parse(printed.replaceAll('"prefixItems"', '"items"'));
const anyOf = Object.keys($defs).map((name) => ({ $ref: `#/$defs/${name}` }));
const types = await compile({ $defs, anyOf }, "Wire", {
  additionalProperties: false,
  bannerComment: "// Generated from the server's types by `npm run wire`. Do not edit.",
});

if (!process.argv.includes("--check")) {
  writeFileSync("src/core/wire.ts", types);
} else if (readFileSync("src/core/wire.ts", "utf8") !== types) {
  console.error("src/core/wire.ts is out of date: run `npm run wire`.");
  process.exit(1);
}
