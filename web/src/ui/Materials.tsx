// What boards are made of. These are only light and shade, so they lie over any theme's colours.
// They use no filters, which a phone would work out again for every frame.
import type { ComponentChildren } from "preact";
import { range } from "../core/range";

interface Box {
  x?: number;
  y?: number;
  width: number;
  height: number;
}

/** The same irregular numbers, from 0 to 1, on every visit. */
const uneven = (index: number): number => (Math.sin(index * 91.7) * 4375.85 + 4376) % 1;

const fibres = (count: number, seed: number): string =>
  range(count, seed)
    .map(
      (at) =>
        `M0 ${(14 + 332 * uneven(at)).toFixed()}q225 ${(uneven(at + 700) * 44 - 16).toFixed()} 450 0t450 0`,
    )
    .join("");

const specks = (seed: number): string =>
  range(160, seed)
    .map(
      (at) =>
        `M${(2 + 86 * uneven(at)).toFixed()} ${(2 + 86 * uneven(at + 700)).toFixed()}l1 ${(at % 3) - 1}`,
    )
    .join("");

const stops = (...colours: [offset: number, colour: string][]) =>
  colours.map(([offset, colour]) => <stop key={offset} offset={offset} stop-color={colour} />);

/** Once in a document, for all its boards. */
export function Materials() {
  return (
    <svg class="materials" aria-hidden="true">
      <pattern id="grain" width="900" height="360" patternUnits="userSpaceOnUse" fill="none">
        <path d={fibres(7, 1)} stroke="#3a1a000d" stroke-width="22" />
        <path d={fibres(16, 20)} stroke="#ffffff0f" stroke-width="6" />
        <path d={fibres(34, 50)} stroke="#2a12001c" stroke-width="1.8" />
      </pattern>
      <pattern id="nap" width="90" height="90" patternUnits="userSpaceOnUse" stroke-linecap="round">
        <path d={specks(1)} stroke="#ffffff10" stroke-width="2" />
        <path d={specks(200)} stroke="#00000018" stroke-width="2" />
      </pattern>
      <radialGradient id="lamp" r="0.75">
        {stops([0, "#ffffff1c"], [0.55, "#80808000"], [1, "#00000038"])}
      </radialGradient>
      <radialGradient id="shadow">{stops([0.72, "#000000a0"], [1, "#00000000"])}</radialGradient>
      <linearGradient id="sheen" x2="0.5" y2="1">
        {stops([0, "#ffffff59"], [0.45, "#ffffff00"], [0.55, "#00000000"], [1, "#00000030"])}
      </linearGradient>
      <linearGradient id="dish" x2="0.5" y2="1">
        {stops([0, "#00000033"], [0.5, "#00000000"], [0.5, "#ffffff00"], [1, "#ffffff38"])}
      </linearGradient>
    </svg>
  );
}

/** A board's wooden body. */
export function Frame({ rx, ...box }: Box & { rx: number }) {
  const { x = 0, y = 0, width, height } = box;
  return (
    <>
      <rect class="frame" {...box} rx={rx} />
      <g class="finish">
        <rect {...box} rx={rx} fill="url(#grain)" />
        <rect {...box} rx={rx} fill="url(#lamp)" />
        <rect class="bevel" x={x + 2} y={y + 2} width={width - 4} height={height - 4} rx={rx - 2} />
      </g>
    </>
  );
}

/** A playing surface that is sunk into the frame. `children` are inlaid in it. */
export function Bed({ children, ...box }: Box & { children?: ComponentChildren }) {
  const { x = 0, y = 0, width, height } = box;
  return (
    <>
      <rect class="felt" {...box} />
      {children}
      <g class="finish">
        <rect class="grain" {...box} fill="url(#grain)" />
        <rect class="nap" {...box} fill="url(#nap)" />
        <rect {...box} fill="url(#lamp)" />
        {[5, 11, 18].map((depth) => (
          <path
            key={depth}
            class="wall"
            d={`M${x} ${y}h${width}v${depth}H${x + depth / 2}V${y + height}H${x}z`}
          />
        ))}
        <path class="bevel" d={`M${x} ${y + height + 1}H${x + width + 1}V${y}`} />
      </g>
    </>
  );
}
