// The two files that list a release: one for the page to download from, and the service worker.
import { build } from "esbuild";
import { digest, named } from "./files.mjs";

const isAsset = ({ url }) => url.startsWith("/assets/");

/** The pages name this file, so it cannot depend on what they hold. */
export function releaseList(assets, others) {
  const sizes = Object.fromEntries(assets.map(({ url, contents }) => [url, Buffer.byteLength(contents)]));
  return named("release", "json", JSON.stringify({ assets: sizes, pages: others.map(({ url }) => url) }));
}

export async function serviceWorker(options, files, lastResort) {
  const entries = files.map((file) => ({
    // A page goes by its file's name: at its usual address the server adds to it, and the hash would not fit.
    url: file.url,
    revision: isAsset(file) ? null : digest(file.contents, "hex").slice(0, 10),
    // So that neither another release's page nor a Wi-Fi network's sign-in page is ever kept.
    integrity: `sha256-${digest(file.contents, "base64")}`,
  }));
  const { outputFiles } = await build({
    ...options,
    entryPoints: ["src/app/workers/pages.ts"],
    format: "iife",
    define: { ENTRIES: JSON.stringify(entries), LAST_RESORT: JSON.stringify(lastResort) },
  });
  return { url: "/service-worker.js", contents: outputFiles[0].contents };
}
