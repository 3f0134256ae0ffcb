// Which part of the page may import which. Type imports and lazy imports count like any other.
const LAYERS = ["core", "ui", "table", "games", "features", "app"];

const rules = [
  ...LAYERS.slice(0, -1).map((layer, at) => ({
    name: `${layer}-imports-no-higher-layer`,
    from: { path: `^src/${layer}/` },
    to: { path: `^src/(${LAYERS.slice(at + 1).join("|")})/` },
  })),
  { name: "every-file-is-in-a-layer", from: { pathNot: `^src/(${LAYERS.join("|")})/` }, to: {} },
  {
    name: "games-are-reached-through-the-registry",
    from: { pathNot: "^src/games/" },
    to: { path: "^src/games/", pathNot: "^src/games/registry\\.ts$" },
  },
  {
    name: "no-game-imports-another",
    from: { path: "^src/games/([^/]+)/" },
    to: { path: "^src/games/", pathNot: "^src/games/$1/" },
  },
  { name: "no-circle-of-files", from: {}, to: { circular: true } },
  { name: "no-circle-of-folders", scope: "folder", from: {}, to: { circular: true } },
  { name: "every-import-is-found", from: {}, to: { couldNotResolve: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // This parses with TypeScript 6, installed as "typescript": 7, which checks the types, has no parser to lend.
    tsPreCompilationDeps: true,
    exclude: ["node_modules", "\\.test\\.ts$"],
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
