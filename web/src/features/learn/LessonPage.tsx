import { useState } from "preact/hooks";
import { type MessageKey, t } from "../../core/messages";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import type { LessonStep, Verdict } from "../../table/contract/lesson";
import { useLifetime, useLoaded, useTitle } from "../../ui/hooks";
import { numberInAddress, useKeptInAddress } from "../../ui/keptInAddress";
import { Loading } from "../../ui/Loading";
import { PracticeTable, playCommand, restartCommand } from "../practice/PracticeTable";
import { type Exercise, Practice } from "../practice/practice";

function verdictOn({ judge }: LessonStep, line: Practice["line"]): Verdict {
  const [tried, last] = [line[1], line.at(-1)];
  return tried && last ? judge(tried, last) : null;
}

const exerciseOf = (step: LessonStep): Exercise => ({
  record: step.record,
  seat: 0,
  reply: (line) => (verdictOn(step, line) ? null : "hard"),
});

function Lesson({ game, steps }: { game: GameModule; steps: LessonStep[] }) {
  const [at, setAt] = useState(() => Math.max(numberInAddress("step", steps.length) - 1, 0));
  useKeptInAddress({ step: at && at + 1 });
  const step = steps[at] as LessonStep;
  const practice = useLifetime((closed) => new Practice(exerciseOf(step), closed));

  const goTo = (index: number, label: string, icon: Command["icon"]): Command => {
    const target = steps[index];
    const run = () => target && practice.open(exerciseOf(target), () => setAt(index));
    return { label, icon, run, disabled: !target };
  };
  const verdict = verdictOn(step, practice.line);
  const text = (part: string) => t(`${game.name}.lesson.${step.name}.${part}` as MessageKey);
  const usual = steps.filter(({ extra }) => !extra).length;
  const isLast = at >= usual - 1;
  const extra = isLast && verdict === "right" && steps[at + 1];
  const restart = restartCommand(practice, verdict);
  const onward = isLast ? playCommand(game) : goTo(at + 1, t("lesson.next"), "next");
  const main = verdict === "right" ? onward : restart;

  return (
    <PracticeTable
      game={game}
      practice={practice}
      card={{
        heading:
          verdict === "right" && isLast
            ? t("lesson.finished")
            : verdict
              ? t(`lesson.${verdict}`)
              : text("title"),
        note: step.extra ? t("lesson.extra") : t("lesson.progress", { step: at + 1, steps: usual }),
        text: text(verdict ?? "task"),
        verdict,
      }}
      tableMode={{
        title: t("lesson.title"),
        again: main,
        takeBack: extra
          ? goTo(at + 1, t(`${game.name}.lesson.${extra.name}.label` as MessageKey), "next")
          : undefined,
        instead: verdict ? main : undefined,
        held: verdict ? t("lesson.held", { button: main.label }) : undefined,
        menu: [goTo(at - 1, t("lesson.previous"), "back"), goTo(at + 1, t("lesson.skip"), "next")],
      }}
    />
  );
}

export function LessonPage({ game }: { game: GameModule }) {
  const steps = useLoaded(game, async () => game.lesson?.());
  useTitle(`${t(`${game.name}.name`)}: ${t("lesson.title")}`);
  return steps ? <Lesson game={game} steps={steps} /> : <Loading />;
}
