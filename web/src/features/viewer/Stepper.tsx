// The buttons and keys that move through a game.
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { Icon } from "../../ui/Icon";

type Stride = "first" | "mistakeBefore" | "back" | "next" | "mistakeAfter" | "last";

const KEYS: Record<string, Stride> = {
  Home: "first",
  PageUp: "mistakeBefore",
  ArrowLeft: "back",
  ArrowUp: "back",
  ArrowRight: "next",
  ArrowDown: "next",
  PageDown: "mistakeAfter",
  End: "last",
};

interface Props {
  at: number;
  /** The places to stop at, from the start to the end. */
  stops: number[];
  mistakes: number[];
  onPick(at: number): void;
}

export function Stepper({ at, stops, mistakes, onPick }: Props) {
  const targets: Record<Stride, number> = {
    first: 0,
    mistakeBefore: mistakes.findLast((place) => place < at) ?? at,
    back: stops.findLast((place) => place < at) ?? at,
    next: stops.find((place) => place > at) ?? at,
    mistakeAfter: mistakes.find((place) => place > at) ?? at,
    last: stops.at(-1) ?? at,
  };
  useLayoutEffect(() => {
    const follow = (event: KeyboardEvent) => {
      const stride = KEYS[event.key];
      if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).closest("input, dialog:not(:has(.step-list))")) return;
      event.preventDefault();
      onPick(targets[stride]);
    };
    addEventListener("keydown", follow);
    return () => removeEventListener("keydown", follow);
  });
  return (
    <div class="actions">
      {(Object.keys(targets) as Stride[]).map((stride) => {
        const label = t(
          stride === "mistakeBefore" || stride === "mistakeAfter" ? `review.${stride}` : `viewer.${stride}`,
        );
        return (
          // A button that was really disabled would drop the keyboard's focus at either end.
          <button
            key={stride}
            type="button"
            class={stride}
            aria-label={label}
            title={label}
            aria-disabled={targets[stride] === at}
            onClick={() => onPick(targets[stride])}
          >
            {stride === "mistakeAfter" && "?"}
            <Icon name={stride === "mistakeBefore" ? "back" : stride === "mistakeAfter" ? "next" : stride} />
            {stride === "mistakeBefore" && "?"}
          </button>
        );
      })}
    </div>
  );
}
