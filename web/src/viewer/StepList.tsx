import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameModule } from "../games/module";
import { t } from "../messages";
import type { Names } from "../storage/save";
import type { Step } from "./steps";

interface Props {
  game: GameModule;
  names: Names;
  steps: Step[];
  at: number;
  onPick(at: number): void;
}

/** The list is one tab stop: the arrow keys move through it. */
export function StepList({ game, names, steps, at, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelectorAll("button")[at];
    current?.scrollIntoView({ block: "nearest" });
    if (list.current?.contains(document.activeElement)) current?.focus();
  }, [at]);
  return (
    <ol class="step-list" ref={list}>
      {steps.map(({ frame, move }, index) => (
        <li key={frame}>
          <button
            type="button"
            aria-current={index === at ? "step" : undefined}
            autofocus={index === at}
            tabIndex={index === at ? 0 : -1}
            onClick={() => onPick(index)}
          >
            {move ? (
              <>
                <span class="number">{index} </span>
                <game.SeatMark seat={move.seat} />
                <span class="unseen">{names[move.seat]}: </span>
                {game.moveText(move.played)}
              </>
            ) : (
              t(index ? "viewer.end" : "viewer.start")
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
