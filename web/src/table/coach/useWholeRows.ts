import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Short of 1, since an edge may fall within a pixel. */
const WHOLE = 0.97;
/** The sign that there is more can stand this many pixels above the row that it announces. */
const REACH = 24;

/**
 * Gives `data-cut` to each child of a scrolling list that is not wholly in view, unless it never could be.
 * A press on the list itself, at such a row, scrolls to it.
 */
export function useWholeRows(list: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const root = list.current;
    if (!root) return;
    const mark = ({ target, intersectionRatio }: IntersectionObserverEntry) =>
      target.toggleAttribute(
        "data-cut",
        intersectionRatio < WHOLE && target.clientHeight < root.clientHeight,
      );
    const observer = new IntersectionObserver((rows) => rows.forEach(mark), { root, threshold: WHOLE });
    for (const row of root.children) observer.observe(row);
    const reveal = ({ target, clientY }: MouseEvent) => {
      if (target !== root) return;
      const row = [...root.querySelectorAll<HTMLElement>("[data-cut]")].find((cut) => {
        const { top, bottom } = cut.getBoundingClientRect();
        return top - REACH <= clientY && clientY <= bottom;
      });
      if (row) root.scrollTo({ top: row.offsetTop });
    };
    root.addEventListener("click", reveal);
    return () => {
      observer.disconnect();
      root.removeEventListener("click", reveal);
    };
  });
}
