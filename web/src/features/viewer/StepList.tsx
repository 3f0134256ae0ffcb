import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Verdict } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Note } from "../../table/contract/match";
import { GradeMark, gradeText, lossText } from "../review/words";
import { placeOf, type Step } from "./steps";

interface Props {
  game: GameModule;
  names: Names;
  steps: Step[];
  notes: Note[];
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
export function StepList({ game, names, steps, notes, verdicts, at, onPick }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const current = list.current?.querySelectorAll("button")[at];
    if (list.current?.contains(document.activeElement)) current?.focus();
    // It reports at once, and again when the list shrinks to make room for advice.
    const observer = new ResizeObserver(() => current?.scrollIntoView({ block: "nearest" }));
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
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
                {verdicts[index] && <Graded verdict={verdicts[index]} />}
              </>
            ) : (
              t(index ? "viewer.end" : "viewer.start")
            )}
          </button>
          {notes
            .filter((note) => placeOf(note, steps) === index)
            .map(({ seat, text }, order) => (
              <p key={order} class="note">
                <game.SeatMark seat={seat} />
                <span class="unseen">{names[seat]}: </span>
                {text}
              </p>
            ))}
        </li>
      ))}
    </ol>
  );
}
