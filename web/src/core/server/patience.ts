// Waiting for a server that is away or busy, and what the player is told meanwhile.
import { computed, signal } from "@preact/signals";
import { t } from "../messages";

const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 5_000;
export const TIMEOUT_MS = 15_000;
/** A wait is shown once it has lasted this long. */
export const NOTICED_MS = 600;

export type Trouble = "unreachable" | "busy" | "crowded" | "noEngine";
export type Attempt<Answer> = { answer: Answer } | { trouble: Trouble; retryAfterMs?: number };

/** One entry for each request that is being tried again. */
const waiting = signal<{ trouble: Trouble; wake: AbortController; text?: () => string }[]>([]);

export const serverTrouble = computed(() => waiting.value.at(-1)?.trouble ?? null);

export const troubleText = (): string | null =>
  serverTrouble.value && (waiting.value.at(-1)?.text?.() ?? t(`trouble.${serverTrouble.value}`));

/** Tells the player of a trouble, in words that may change, until `wait` is over. */
export async function troubledBy(trouble: Trouble, text: () => string, wait: unknown): Promise<void> {
  const own = { trouble, text, wake: new AbortController() };
  waiting.value = [...waiting.peek(), own];
  await wait;
  waiting.value = waiting.peek().filter((entry) => entry !== own);
}

/** Resolves after `ms`, or sooner when the network returns, the tab wakes or one of `signals` aborts. */
export function pause(ms: number, signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve) => {
    const paused = new AbortController();
    const finish = () => {
      clearTimeout(timer);
      paused.abort();
      resolve();
    };
    const timer = setTimeout(finish, ms);
    addEventListener("online", finish, paused);
    document.addEventListener("visibilitychange", () => document.hidden || finish(), paused);
    for (const signal of signals) signal?.addEventListener("abort", finish, paused);
  });
}

/** The jitter keeps a roomful of pages from all coming back in the same instant. */
export const backoff = (attempt: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** attempt, SLOWEST_RETRY_MS) * (0.75 + Math.random() / 2);

export async function untilAnswered<Answer>(
  attempt: () => Promise<Attempt<Answer>>,
  stop?: AbortSignal,
): Promise<Answer> {
  let own: (typeof waiting.value)[number] | undefined;
  const others = () => waiting.peek().filter((entry) => entry !== own);
  try {
    for (let failures = 0; ; failures++) {
      stop?.throwIfAborted();
      const result = await attempt();
      stop?.throwIfAborted();
      if ("answer" in result) {
        // The server is back, so nothing else need sit out its pause.
        for (const { trouble, wake } of others()) if (trouble === "unreachable") wake.abort();
        return result.answer;
      }
      const rest = others();
      own = { trouble: result.trouble, wake: new AbortController() };
      waiting.value = [...rest, own];
      const asked = (result.retryAfterMs ?? 0) * (1 + Math.random() / 2);
      await pause(Math.max(asked, backoff(failures)), [stop, own.wake.signal]);
    }
  } finally {
    if (own) waiting.value = others();
  }
}

/** Work that was called off, as by leaving the page, is no failure. */
export const isCalledOff = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";
