import type { Problem } from "../wire";
import { type Attempt, TIMEOUT_MS, untilAnswered } from "./patience";

/** A file gets as much longer as it would take on a poor mobile line. */
const SLOW_BYTES_PER_MS = 10;
/** Refusals that the player is told of, since asking again soon would not help. */
const LASTING = ["too_many_rooms", "no_engine"];
const TOO_LARGE = { code: "too_large", message: "a proxy refused the request as too large" } as Problem;

export class Refusal extends Error {
  readonly code: string;

  constructor(readonly problem: Problem) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** For `catch`: a refusal becomes the result, and any other failure stays one. */
export function refusalOnly(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

async function outcomeOf<Answer>(response: Response): Promise<Attempt<Answer>> {
  if (response.status === 204) return { answer: undefined as Answer };
  if (response.ok) return { answer: await response.json() };
  // A proxy's own refusal is not JSON, and but for this one it is no verdict on what was sent.
  const problem: Problem | null = await response.json().catch(() => null);
  if (response.status === 413) throw new Refusal(problem?.code ? problem : TOO_LARGE);
  const crowded = response.status === 429;
  if (problem?.code && ((response.status < 500 && !crowded) || LASTING.includes(problem.code)))
    throw new Refusal(problem);
  const retryAfterMs = Number(response.headers.get("Retry-After")) * 1000 || 0;
  return { trouble: crowded ? "crowded" : retryAfterMs ? "busy" : "unreachable", retryAfterMs };
}

async function attempt<Answer>(
  path: string,
  body: unknown,
  stop: AbortSignal,
  patienceMs = TIMEOUT_MS,
): Promise<Attempt<Answer>> {
  const isFile = body instanceof Blob;
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, patienceMs + (isFile ? body.size / SLOW_BYTES_PER_MS : 0));
  stop.addEventListener("abort", abort);
  try {
    const response = await fetch(`/api/v1/${path}`, {
      ...(body !== undefined && {
        method: "POST",
        headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
        body: isFile ? body : JSON.stringify(body),
      }),
      signal: request.signal,
    });
    return await outcomeOf(response);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return { trouble: "unreachable" };
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", abort);
  }
}

/** POSTs `body`, as JSON unless it is a Blob, or GETs where there is none. */
export const call = <Answer>(path: string, body: unknown, stop: AbortSignal): Promise<Answer> =>
  untilAnswered(() => attempt<Answer>(path, body, stop), stop);

/** For a caller who has another way: undefined on any trouble or refusal, and the player is told nothing. */
export async function callOnce<Answer>(
  path: string,
  body: unknown,
  stop: AbortSignal,
  patienceMs: number,
): Promise<Answer | undefined> {
  stop.throwIfAborted();
  const result = await attempt<Answer>(path, body, stop, patienceMs).catch(refusalOnly);
  stop.throwIfAborted();
  return "answer" in result ? result.answer : undefined;
}
