// The checker being dragged. It is a layer of its own, so that the board is not painted again as it moves.
import { useLayoutEffect, useRef } from "preact/hooks";
import { viewBoxOf } from "./Diagram";
import type { Geometry } from "./geometry";
import { colourOf, Disc, type Held } from "./Pieces";

export function InHand({ geometry, held }: { geometry: Geometry; held: Held }) {
  const layer = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const unit = `min(100cqw / ${geometry.width}, 100cqh / ${geometry.height})`;
    return held.at.subscribe(({ x, y }) =>
      layer.current?.style.setProperty("transform", `translate(calc(${x} * ${unit}), calc(${y} * ${unit}))`),
    );
  }, [geometry, held]);
  return (
    <svg ref={layer} class="in-hand" viewBox={viewBoxOf(geometry)} aria-hidden="true">
      <g class={`checker ${colourOf(held.seat)}`} transform="scale(1.2)">
        <Disc />
      </g>
    </svg>
  );
}
