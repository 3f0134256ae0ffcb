// Bundles the site into the folder given, by default the one that the server reads.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";

const here = import.meta.dirname;
const out = resolve(process.argv[2] ?? join(here, "../src/tablier/server/static"));
const common = { absWorkingDir: here, bundle: true, format: "esm", write: false, charset: "utf8" };

const forBrowsers = {
  ...common,
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  minify: true,
  target: ["es2022", "chrome111", "firefox120", "safari16.4"],
};

// Every on-demand screen imports the app, so that what a first visit needs stays in one file.
const onDemand = new Set();
const oneCore = {
  name: "one-core",
  setup({ onResolve, onLoad }) {
    const app = `import ${JSON.stringify(join(here, "src/shell/App.tsx"))};`;
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") onDemand.add(`${resolve(resolveDir, path)}.tsx`);
    });
    onLoad({ filter: /\.tsx$/ }, ({ path }) =>
      onDemand.has(path) ? { loader: "tsx", contents: app + readFileSync(path, "utf8") } : undefined,
    );
  },
};

const bundle = await build({
  ...forBrowsers,
  plugins: [oneCore],
  entryPoints: { main: "src/main.tsx", style: "src/styles/index.css" },
  splitting: true,
  metafile: true,
});

// Not a module, because a module would run only after the first paint.
const {
  outputFiles: [theme],
} = await build({ ...forBrowsers, entryPoints: { theme: "src/help/storedTheme.ts" }, format: "iife" });

const urlOf = (path) => `/${relative(out, resolve(here, path)).replaceAll("\\", "/")}`;
const outputOf = (entry) => Object.entries(bundle.metafile.outputs).find(([, o]) => o.entryPoint === entry);

async function renderPages() {
  const [script, { imports }] = outputOf("src/main.tsx");
  const assets = {
    script: urlOf(script),
    theme: urlOf(theme.path),
    style: urlOf(outputOf("src/styles/index.css")[0]),
    preloads: imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => urlOf(path)),
  };
  const renderer = await build({ ...common, entryPoints: ["src/pages.tsx"] });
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

const pages = await renderPages();
if (existsSync(join(out, "assets"))) rmSync(out, { recursive: true });
cpSync(join(here, "public"), out, { recursive: true });
for (const { path, contents } of [...bundle.outputFiles, theme]) write(path, contents);
for (const { file, html } of pages) write(join(out, file), html);
write(join(out, "licenses.txt"), bundledLicences().join("\n\n----\n\n"));
