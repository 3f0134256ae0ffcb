// Bundles the site into the folder given, by default the one that the server reads.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { joinGames } from "./games.mjs";
import { checkScript, ESBUILD_TARGETS, lowerStyles } from "./targets.mjs";

const here = import.meta.dirname;
const out = resolve(process.argv[2] ?? join(here, "../src/tablier/server/static"));
const common = { absWorkingDir: here, bundle: true, format: "esm", write: false, charset: "utf8" };

const forBrowsers = {
  ...common,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  minify: true,
  target: ESBUILD_TARGETS,
};

// Every on-demand screen imports the app, so that what a first visit needs stays in one file.
const onDemand = new Set();
const oneCore = {
  name: "one-core",
  setup({ onResolve, onLoad }) {
    const app = `import ${JSON.stringify(join(here, "src/app/App.tsx"))};`;
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") onDemand.add(resolve(resolveDir, path));
    });
    onLoad({ filter: /\.tsx?$/ }, ({ path }) =>
      onDemand.has(path.replace(/\.tsx?$/, ""))
        ? { loader: "tsx", contents: app + readFileSync(path, "utf8") }
        : undefined,
    );
  },
};

const bundle = await build({
  ...forBrowsers,
  plugins: [oneCore, joinGames],
  entryPoints: { main: "src/app/main.tsx", style: "src/app/index.css" },
  // The guides are static pages, so no browser asks for their code.
  external: ["*/guide/chapters"],
  splitting: true,
  metafile: true,
});

// Not a module, because a module would run only after the first paint.
const {
  outputFiles: [theme],
} = await build({ ...forBrowsers, entryPoints: { theme: "src/app/storedTheme.ts" }, format: "iife" });

const urlOf = (path) => `/${relative(out, resolve(here, path)).replaceAll("\\", "/")}`;
const outputOf = (entry) => Object.entries(bundle.metafile.outputs).find(([, o]) => o.entryPoint === entry);

/** A chunk and all that it imports at once. */
function withImports(path, found = new Set()) {
  if (found.has(path)) return found;
  found.add(path);
  for (const each of bundle.metafile.outputs[path].imports)
    if (each.kind === "import-statement") withImports(each.path, found);
  return found;
}

const core = withImports(outputOf("src/app/main.tsx")[0]);

// Every import() goes through src/core/server/chunks.ts, which must know the files that it will need.
function withPatientImports({ path, text }) {
  const [, { imports }] = Object.entries(bundle.metafile.outputs).find(([at]) => resolve(here, at) === path);
  let patient = text;
  for (const { path: chunk } of imports.filter(
    ({ kind, external }) => kind === "dynamic-import" && !external,
  )) {
    const plain = `import("./${basename(chunk)}")`;
    if (!text.includes(plain)) throw new Error(`${plain} is not found in ${path}`);
    const files = [...withImports(chunk)].filter((file) => file === chunk || !core.has(file));
    patient = patient.replaceAll(plain, `importChunk(${JSON.stringify(files.map(urlOf))})`);
  }
  return patient;
}

async function renderPages() {
  const [script, { imports }] = outputOf("src/app/main.tsx");
  const assets = {
    script: urlOf(script),
    theme: urlOf(theme.path),
    style: urlOf(outputOf("src/app/index.css")[0]),
    preloads: imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => urlOf(path)),
  };
  const renderer = await build({ ...common, plugins: [joinGames], entryPoints: ["src/app/pages.tsx"] });
  const source = Buffer.from(renderer.outputFiles[0].contents).toString("base64");
  const { pages } = await import(`data:text/javascript;base64,${source}`);
  return pages(assets);
}

function bundledLicences() {
  const folders = Object.keys(bundle.metafile.inputs).map(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0],
  );
  return [...new Set(folders.filter(Boolean))].sort().map((folder) => {
    const { name, license } = JSON.parse(readFileSync(resolve(here, folder, "package.json"), "utf8"));
    const file = readdirSync(resolve(here, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? readFileSync(resolve(here, folder, file), "utf8") : ""}`;
  });
}

function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  // Browsers offer Brotli only to secure origins, so a plain-http LAN address needs gzip.
  writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
  writeFileSync(`${path}.br`, brotliCompressSync(contents));
}

for (const path of Object.keys(bundle.metafile.inputs).filter((input) => /^src\/.*\.tsx?$/.test(input)))
  checkScript(path, readFileSync(join(here, path), "utf8"));
const assets = bundle.outputFiles.map((file) => ({
  path: file.path,
  text: file.path.endsWith(".css") ? lowerStyles(file.text) : withPatientImports(file),
}));
const pages = await renderPages();
if (existsSync(join(out, "assets"))) rmSync(out, { recursive: true });
cpSync(join(here, "public"), out, { recursive: true });
for (const { path, text } of assets) write(path, text);
write(theme.path, theme.contents);
for (const { file, html } of pages) write(join(out, file), html);
write(join(out, "licenses.txt"), bundledLicences().join("\n\n----\n\n"));
