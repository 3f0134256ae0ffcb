// Nobody scrolls a big screen, so a list that does not fit shows a page at a time.
import { useEffect, useState } from "preact/hooks";

const PAGE_MS = 10_000;

export interface Paged<Item> {
  shown: Item[];
  page: number;
  pages: number;
}

/** The pages are as even as they can be, so that the last is not one lonely line. */
export function pageAt<Item>(items: Item[], most: number, turn: number): Paged<Item> {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const [length, at] = [Math.ceil(items.length / pages), turn % pages];
  return { shown: items.slice(at * length, (at + 1) * length), page: at + 1, pages };
}

/** `turn` counts the page turns since `scene` last changed. All the lists turn together. */
export function useTurning(scene: string) {
  const [turn, setTurn] = useState(0);
  const [paused, setPaused] = useState(false);
  const next = () => setTurn((count) => count + 1);
  useEffect(() => setTurn(0), [scene]);
  useEffect(() => {
    if (paused) return;
    const timer = setTimeout(next, PAGE_MS);
    return () => clearTimeout(timer);
  }, [turn, paused, scene]);
  return { turn, paused, next, toggle: () => setPaused(!paused) };
}
