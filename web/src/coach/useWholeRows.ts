import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Short of 1, since an edge may fall within a pixel. */
const WHOLE = 0.97;

/** Gives `data-cut` to each child of a scrolling list that is not wholly in view, unless it never could be. */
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
    const reveal = ({ target }: Event) =>
      (target as Element).closest("[data-cut]")?.scrollIntoView({ block: "nearest" });
    root.addEventListener("click", reveal);
    return () => {
      observer.disconnect();
      root.removeEventListener("click", reveal);
    };
  });
}
