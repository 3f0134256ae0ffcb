// The service worker. It holds one whole release, and another takes over only when a page says so.
import { type PrecacheEntry, Serwist } from "serwist";
import { CACHE } from "../../core/offline/kept";

declare const self: ServiceWorkerGlobalScope;
declare const ENTRIES: PrecacheEntry[];
/** A page that needs no other file. */
declare const LAST_RESORT: string;

const serwist = new Serwist({
  precacheEntries: ENTRIES,
  precacheOptions: { cacheName: CACHE, concurrency: 4 },
  clientsClaim: true,
  // The second says what is usual, and so stops Chrome from asking the server too while this worker wakes.
  requestRules: [
    { condition: { urlPattern: { pathname: "/api/*" } }, source: "network" },
    { condition: { urlPattern: { pathname: "/*" } }, source: "fetch-event" },
  ],
});

/** A page is no use without its files, and a browser may have dropped some. */
async function isWhole(): Promise<boolean> {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...serwist.getUrlsToPrecacheKeys().values()].every((key) => held.has(key));
}

async function keptPage({ pathname }: URL): Promise<Response | undefined> {
  const page = /^\/(room|watch|club)\//.test(pathname) ? "/room" : pathname.replace(/\/$/, "") || "/index";
  return (await isWhole()) ? serwist.matchPrecache(page.includes(".") ? page : `${page}.html`) : undefined;
}

async function open(request: Request): Promise<Response> {
  const kept = await keptPage(new URL(request.url)).catch(() => undefined);
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return kept ?? fetch(request).catch(() => new Response(LAST_RESORT, { status: 503, headers }));
}

self.addEventListener("install", serwist.handleInstall);
self.addEventListener("activate", serwist.handleActivate);
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(open(event.request));
  else serwist.handleFetch(event);
});
