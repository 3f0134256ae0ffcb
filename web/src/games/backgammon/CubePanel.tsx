// The coach's word on a turn that moves no checker.
import { t } from "../../core/messages";
import { chancesIn, cubeVerdict, signed } from "./figures";
import { whyCall } from "./reasons";
import type { CallName } from "./types";
import type { BackgammonAdvice, CubeAdvice } from "./wire";

const CHOICES = ["no_double", "double_take", "double_pass"] as const;

const isAnswer = (call: CallName): boolean => call === "take" || call === "pass";

const headlineOf = (call: CallName, cube: CubeAdvice | null): string =>
  cube && !isAnswer(call) ? cubeVerdict(cube) : t("backgammon.coach.call", { call });

export function cubeSpoken(call: CallName, cube: CubeAdvice | null): string {
  const figures = cube
    ? CHOICES.map((choice) => `${t(`backgammon.coach.${choice}`)}: ${signed(cube[choice])}.`)
    : [];
  return [headlineOf(call, cube), ...figures].join(" ");
}

/** The three choices keep one order, whichever is right. */
export function CubePanel({ call, advice }: { call: CallName; advice: BackgammonAdvice }) {
  const { cube, weakened } = advice;
  const why = whyCall(advice);
  const answers = isAnswer(call);
  const best = answers || cube?.double ? (cube?.take ? "double_take" : "double_pass") : "no_double";
  /** Against the best, for whoever is choosing. */
  const gap = (figures: CubeAdvice, choice: (typeof CHOICES)[number]) => {
    const more = figures[choice] - figures[best];
    return answers && choice === "no_double" ? "" : `(${signed(answers ? -more : more)})`;
  };
  return (
    <>
      <div class="cube-advice">
        <p>
          <b>{headlineOf(call, cube)}</b> {weakened && <em class="rough">{t("backgammon.coach.rough")}</em>}
        </p>
        {why && <p class="why">{why}</p>}
        {cube &&
          CHOICES.map((choice) => (
            <p key={choice} class="cube-choice" aria-current={choice === best}>
              <span>{t(`backgammon.coach.${choice}`)}</span>
              <span class="equity">{signed(cube[choice])}</span>
              <small class="equity">{choice === best ? t("backgammon.coach.best") : gap(cube, choice)}</small>
            </p>
          ))}
      </div>
      {cube && (
        <p>
          <small>{t("backgammon.coach.cube.chances", chancesIn(cube))}</small>
        </p>
      )}
    </>
  );
}
