// Calls to the server. Each waits and retries until the server answers, so callers see only results and refusals.
import { signal } from "@preact/signals";
import type { Action, Frame, GameRecord, Options } from "./record";
import type { ChooseAnswer, Level, OutlookAnswer, Problem } from "./wire";

const TIMEOUT_MS = 15_000;
const FIRST_RETRY_MS = 400;
const SLOWEST_RETRY_MS = 5_000;
/** Refusals that the player is told of, since asking again soon would not help. */
const LASTING = ["too_many_rooms", "no_engine"];

type Trouble = "unreachable" | "busy" | "crowded";
export const serverTrouble = signal<Trouble | null>(null);

export class Refusal extends Error {
  readonly code: string;

  constructor(readonly problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** Resolves after `ms`, or sooner when the network returns or the tab wakes. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const finish = () => {
      clearTimeout(timer);
      waiting.abort();
      resolve();
    };
    const timer = setTimeout(finish, ms);
    addEventListener("online", finish, waiting);
    document.addEventListener("visibilitychange", () => document.hidden || finish(), waiting);
  });
}

/** The jitter keeps a roomful of pages from all coming back in the same instant. */
export const backoff = (attempt: number): number =>
  Math.min(FIRST_RETRY_MS * 2 ** attempt, SLOWEST_RETRY_MS) * (0.75 + Math.random() / 2);

type Attempt = { ok: boolean; body: unknown } | { trouble: Trouble; retryAfterMs: number };

async function attempt(path: string, body: unknown): Promise<Attempt> {
  try {
    const response = await fetch(`/api/v1/${path}`, {
      ...(body !== undefined && {
        method: "POST",
        headers: { "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json" },
        body: body instanceof Blob ? body : JSON.stringify(body),
      }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const crowded = response.status === 429;
    if (response.status < 500 && !crowded) return { ok: response.ok, body: await response.json() };
    // A proxy's own refusal is not JSON.
    const problem: Problem | null = await response.json().catch(() => null);
    if (problem && LASTING.includes(problem.code)) return { ok: false, body: problem };
    const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
    return { trouble: crowded ? "crowded" : retryAfterMs ? "busy" : "unreachable", retryAfterMs };
  } catch {
    return { trouble: "unreachable", retryAfterMs: 0 };
  }
}

/** POSTs `body`, as JSON unless it is a Blob, or GETs where there is none. */
export async function call<Answer>(path: string, body: unknown, stop: AbortSignal): Promise<Answer> {
  for (let failures = 0; ; failures++) {
    const result = await attempt(path, body);
    if ("ok" in result || stop.aborted) serverTrouble.value = null;
    stop.throwIfAborted();
    if ("ok" in result) {
      if (result.ok) return result.body as Answer;
      throw new Refusal(result.body as Problem);
    }
    serverTrouble.value = result.trouble;
    await pause(Math.max(result.retryAfterMs * (1 + Math.random() / 2), backoff(failures)));
  }
}

export async function replay(record: GameRecord, stop: AbortSignal): Promise<Frame[]> {
  return (await call<{ frames: Frame[] }>(`games/${record.game}/replay`, { record }, stop)).frames;
}

export async function step(game: string, from: Frame, action: Action, stop: AbortSignal): Promise<Frame> {
  return (await call<{ frame: Frame }>(`games/${game}/step`, { state: from.state, action }, stop)).frame;
}

export function choose(game: string, from: Frame, level: Level, stop: AbortSignal): Promise<ChooseAnswer> {
  return call(`games/${game}/choose`, { state: from.state, level }, stop);
}

export function outlook(game: string, options: Options, stop: AbortSignal): Promise<OutlookAnswer> {
  return call(`games/${game}/outlook`, { options }, stop);
}
