import { useEffect, useRef } from "preact/hooks";
import { type Refusal, refusalOnly } from "../../core/server/api";
import { useLoaded } from "../../ui/hooks";

/** Gives the signal that aborts once `key` changes, or the component goes. */
export function useWhile(key: unknown): AbortSignal {
  const current = useRef({ key, controller: new AbortController() });
  if (current.current.key !== key) current.current = { key, controller: new AbortController() };
  const { controller } = current.current;
  useEffect(() => () => controller.abort(), [controller]);
  return controller.signal;
}

/** The answer for this `key` and no other; undefined until it has come. A question that is outdated is called off. */
export function useAsked<Answer>(
  key: unknown,
  ask: (stop: AbortSignal) => Promise<Answer>,
): Answer | Refusal | undefined {
  const stop = useWhile(key);
  return useLoaded(stop, () => ask(stop).catch(refusalOnly));
}
