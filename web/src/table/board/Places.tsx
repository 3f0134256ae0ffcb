// A board for the keyboard and the screen reader. It lies over the drawn one, and pointers pass through it.
import { useId, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { keyOf } from "./focus";

export interface Place {
  id: string;
  label: string;
  box: { x: number; y: number; width: number; height: number };
  /** Pressing it now would start or finish a move. */
  open: boolean;
  press(): void;
}

interface Props {
  label: string;
  /** How to use it, where that is not as in a game. */
  hint?: string;
  viewBox: string;
  /** From top to bottom, each from left to right. */
  rows: Place[][];
  /** What each further key does, given the place that has the focus. */
  keys: Record<string, (id: string) => void>;
}

const middleOf = ({ box }: Place): number => box.x + box.width / 2;

export function Places({ label, hint, viewBox, rows, keys }: Props) {
  const svg = useRef<SVGSVGElement>(null);
  const hintId = useId();
  const [visited, setVisited] = useState<string>();
  // Going up and down keeps to one column, even across a short row.
  const column = useRef<number | null>(null);
  const all = rows.flat();
  const stop = all.find(({ id }) => id === visited) ?? all[0];

  const destination = (from: Place, key: string, backward: boolean): Place | undefined => {
    const rowAt = rows.findIndex((row) => row.includes(from));
    const row = rows[rowAt] ?? [];
    if (key === "ArrowUp" || key === "ArrowDown") {
      const x = column.current ?? middleOf(from);
      column.current = x;
      const gap = (place: Place) => Math.abs(middleOf(place) - x);
      return rows[rowAt + (key === "ArrowUp" ? -1 : 1)]?.toSorted((a, b) => gap(a) - gap(b))[0];
    }
    column.current = null;
    if (key === "Home" || key === "End") return row.at(key === "Home" ? 0 : -1);
    if (key !== "N") return row[row.indexOf(from) + (key === "ArrowLeft" ? -1 : 1)];
    const others = [...all.slice(all.indexOf(from) + 1), ...all.slice(0, all.indexOf(from))];
    return others.filter(({ open }) => open).at(backward ? -1 : 0);
  };

  const onKey = (event: KeyboardEvent, place: Place) => {
    const key = keyOf(event);
    const act = key === "Enter" || key === " " ? place.press : keys[key];
    if (act) {
      if (!event.repeat) act(place.id);
    } else if (/^(Arrow.+|Home|End|N)$/.test(key)) {
      const next = destination(place, key, event.shiftKey);
      svg.current?.querySelector<SVGElement>(`[data-id="${next?.id}"]`)?.focus();
    } else return;
    event.preventDefault();
  };

  return (
    <svg
      ref={svg}
      class="places"
      viewBox={viewBox}
      role="application"
      aria-label={label}
      aria-describedby={hintId}
    >
      <desc id={hintId}>{hint ?? t("access.places.hint")}</desc>
      {all.map((place) => (
        // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
        <g
          key={place.id}
          role="button"
          tabindex={place === stop ? 0 : -1}
          aria-label={place.label}
          data-id={place.id}
          onFocus={() => setVisited(place.id)}
          onClick={place.press}
          onKeyDown={(event) => onKey(event, place)}
        >
          <rect {...place.box} rx="12" />
          <rect {...place.box} rx="12" />
        </g>
      ))}
    </svg>
  );
}
