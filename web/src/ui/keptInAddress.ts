// A page's place, kept in its query so that a reload returns to it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { rewriteAddress } from "./router";

/** Safari throws once the address has changed 100 times in 30 seconds, as a held key would make it. */
const BETWEEN_CHANGES_MS = 400;

/** A whole number up to `most`, and 0 for anything else. */
export function numberInAddress(name: string, most: number): number {
  const value = Number(new URLSearchParams(location.search).get(name));
  return Number.isInteger(value) && value > 0 && value <= most ? value : 0;
}

/** A 0 is left out. */
export function useKeptInAddress(numbers: Record<string, number>): void {
  const freeAt = useRef(0);
  useLayoutEffect(() => {
    const write = () => {
      const address = new URL(location.href);
      for (const [name, value] of Object.entries(numbers)) {
        if (value) address.searchParams.set(name, String(value));
        else address.searchParams.delete(name);
      }
      if (address.href === location.href) return;
      freeAt.current = performance.now() + BETWEEN_CHANGES_MS;
      rewriteAddress(address.href);
    };
    const timer = setTimeout(write, freeAt.current - performance.now());
    return () => clearTimeout(timer);
  }, Object.values(numbers));
}
