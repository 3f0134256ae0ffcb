import type { ComponentChildren } from "preact";

interface Props {
  kind: string;
  viewBox: string;
  /** The position in words. */
  alternative: string;
  caption: string;
  children: ComponentChildren;
}

export function Figure({ kind, viewBox, alternative, caption, children }: Props) {
  return (
    <figure class={`guide-figure still ${kind}`}>
      <svg class="board still" viewBox={viewBox} role="img" aria-label={alternative}>
        {children}
      </svg>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
