// Code and texts that are fetched on demand. A browser remembers an import that failed, so the files are
// fetched first, for as long as that takes, and only then imported.
import { signal } from "@preact/signals";
import { type Attempt, TIMEOUT_MS, untilAnswered } from "./patience";

/** Set when a file has gone from the server: it runs another release than this page. */
export const offersReload = signal(false);

const fetched = new Map<string, Promise<void>>();

async function attempt(url: string): Promise<Attempt<boolean>> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    // Only a whole body is cached.
    await response.blob();
    // A Wi-Fi network's sign-in page answers to every address.
    if (response.ok && /javascript|css/.test(response.headers.get("Content-Type") ?? ""))
      return { answer: true };
    if (response.status === 404) return { answer: false };
  } catch {
    // Tried again, like any other trouble.
  }
  return { trouble: "unreachable" };
}

async function cache(url: string): Promise<void> {
  if (await untilAnswered(() => attempt(url))) return;
  fetched.delete(url);
  throw new Error(`${url} is gone`);
}

async function onceFetched(urls: string[], use: () => Promise<unknown>): Promise<unknown> {
  try {
    for (const url of urls) if (!fetched.has(url)) fetched.set(url, cache(url));
    await Promise.all(urls.map((url) => fetched.get(url)));
    return await use();
  } catch {
    offersReload.value = true;
    throw new DOMException("the page must be reloaded first", "AbortError");
  }
}

/** The build puts this in place of each `import()`. It passes the chunk, then those that the chunk imports. */
const importChunk = (urls: [string, ...string[]]) => onceFetched(urls, () => import(urls[0]));

export const addStyles = (href: string) =>
  onceFetched(
    [href],
    () =>
      new Promise((onload, onerror) => {
        const link = document.createElement("link");
        document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
      }),
  );

export function provideChunks(): void {
  Object.assign(globalThis, { importChunk });
}
