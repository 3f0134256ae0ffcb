// Writes the shared wire.ts, and one for each game, from Python's types and constants.
// With --check, fails if one is out of date instead.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from Python's types and constants by `npm run wire`. Do not edit.\n";
const ANY_SHAPES = `/** The parts of a message that belong to a game. Each game's own wire.ts narrows them. */
export type Shapes = {
  options: Record<string, unknown>;
  move: unknown;
  view: unknown;
  played: { text: string };
  moves: unknown;
  advice: unknown;
  match?: unknown;
};
`;
const COMPILING = {
  additionalProperties: false,
  bannerComment: "",
  style: { printWidth: 110 },
};

const python = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";
const printed = execFileSync(python, ["../scripts/wire_schema.py"], { encoding: "utf8" });
const { shared, games } = JSON.parse(
  printed
    .replaceAll('"prefixItems"', '"items"') // The compiler reads tuples in their older spelling.
    .replaceAll('"Record"', '"GameRecord"') // TypeScript has a Record of its own.
    .replaceAll('_object_"', '"'), // Such as Verdict[object].
);

const namesIn = (schema) => [...JSON.stringify(schema).matchAll(/"\$ref":"(\w+)"/g)].map(([, name]) => name);

/** A shared type takes a game's shapes as a parameter if it has a slot, however deep. */
function isGeneric(name) {
  const schema = shared.types[name];
  return schema && (JSON.stringify(schema).includes('"slot":') || namesIn(schema).some(isGeneric));
}

async function declaration([name, schema], shapes) {
  const linked = JSON.parse(JSON.stringify({ ...schema, title: name }), (key, part) => {
    // A type that pydantic does not validate is written out in place, under its title.
    const used = part?.$ref ?? (key && key !== "properties" && part?.title);
    if (used) return { tsType: isGeneric(used) ? `${used}<${shapes}>` : used };
    return part?.slot ? { tsType: `S["${part.slot}"]` } : part;
  });
  const parameters = isGeneric(name) ? "<S extends Shapes = Shapes>" : "";
  // Always a type, since an interface does not pass for a Record of its fields.
  return (await compile(linked, name, COMPILING))
    .replace(/export (?:interface \w+|type \w+ =)/, `export type ${name}${parameters} =`)
    .replace(/ *\/\*\*\n *\* @minItems \d+\n *\* @maxItems \d+\n *\*\/\n/g, "")
    .replace(/^}$/m, "};");
}

async function fileText(head, types, constants, shapes) {
  const values = Object.entries(constants).map(
    ([name, value]) =>
      `export const ${name} = ${JSON.stringify(value)}${Array.isArray(value) ? " as const" : ""};\n`,
  );
  const declarations = await Promise.all(types.map((type) => declaration(type, shapes)));
  return [head, values.join(""), ...declarations].join("\n");
}

function gameFileText(game, { slots, types, constants }) {
  const shapes = `${game[0].toUpperCase()}${game.slice(1)}Shapes`;
  const own = Object.entries(types).filter(([name]) => !(name in shared.types));
  const borrowed = [...new Set(namesIn(own))].filter((name) => name in shared.types);
  const imports = borrowed.length ? `import type { ${borrowed.join(", ")} } from "../../core/wire";\n` : "";
  const filled = Object.entries(slots).map(([slot, name]) => `  ${slot}: ${name};\n`);
  const head = `${BANNER}${imports}\nexport type ${shapes} = {\n${filled.join("")}};\n`;
  return fileText(head, own, constants, shapes);
}

function keep(path, text) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date: run \`npm run wire\`.`);
    process.exitCode = 1;
  }
}

const head = `${BANNER}\n${ANY_SHAPES}`;
keep("src/core/wire.ts", await fileText(head, Object.entries(shared.types), shared.constants, "S"));
for (const [game, part] of Object.entries(games))
  keep(`src/games/${game}/wire.ts`, await gameFileText(game, part));
