import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Verdict } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { isPassedOver, type Step } from "../review/steps";
import { GradeMark, gradeText, lossText } from "../review/words";

interface Props {
  game: GameModule;
  names: Names;
  steps: Step[];
  verdicts: (Verdict | undefined)[];
  at: number;
  onPick(at: number): void;
}

function Graded({ verdict }: { verdict: Verdict }) {
  return (
    <span class="graded">
      <span class="unseen"> {gradeText(verdict)} </span>
      {lossText(verdict)} <GradeMark grade={verdict.grade} />
    </span>
  );
}

/** The list is one tab stop: the arrow keys move through it. */
export function StepList({ game, names, steps, verdicts, at, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (list.current?.contains(document.activeElement)) current?.focus();
    // It reports at once, and again when the list shrinks to make room for advice.
    const observer = new ResizeObserver(() => current?.scrollIntoView({ block: "nearest" }));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [at]);
  const listed = [...steps.entries()].filter(
    ([index, step]) => index === at || !isPassedOver(step, verdicts[index]),
  );
  return (
    <ol class="step-list" ref={list}>
      {listed.map(([index, { frame, move }]) => (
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
                <span class="number">{!move.isCall && move.number} </span>
                <game.SeatMark seat={move.seat} />
                <span class="unseen">{names[move.seat]}: </span>
                {move.text}
                {verdicts[index] && <Graded verdict={verdicts[index]} />}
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
