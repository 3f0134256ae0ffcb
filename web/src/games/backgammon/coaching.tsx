import { t } from "../../core/messages";
import type { Advised, Coaching, PanelProps } from "../../table/contract/game";
import { say } from "../../ui/notice";
import { stepsLeft } from "./Arrows";
import { CubePanel, cubeSpoken } from "./CubePanel";
import { chancesIn, signed } from "./figures";
import { reasonsAgainst, rivalOf, whyBest, whyCall, whyNot } from "./reasons";
import { stepsText } from "./speech";
import { fromDraft, stepsOf, toDraft } from "./turn";
import { tutoring } from "./tutoring";
import type { Backgammon } from "./types";
import type { AdvisedPlay, BackgammonAdvice } from "./wire";

export { AdviceArrows } from "./Arrows";

/** The least difference that an equity's three decimals can be relied on to show. */
const LEAST_SHOWN = 0.001;

/** On a small phone, more letters than this can take a third line. */
const TWO_LINES = 88;

const figuresOf = (play: AdvisedPlay) => ({ ...chancesIn(play), equity: signed(play.equity) });

/** Each row's words, which a row leaves out if those above have said the same. */
function wordsOf(advice: BackgammonAdvice): string[] {
  const told = [rivalOf(advice), ...advice.plays].map(reasonsAgainst);
  return advice.plays.map((play, index) => {
    if (!index) return whyBest(advice);
    return told.indexOf(reasonsAgainst(play)) > index ? whyNot(play) : "";
  });
}

function Panel({ advice, pick, onPick }: PanelProps<Backgammon>) {
  const { plays, played, weakened, call } = advice;
  if (call) return <CubePanel call={call} advice={advice} />;
  // The play that was made follows the best one, whose words compare the two.
  const leads = (index: number) => Number(!index || index === played);
  const rows = [...plays.entries()].sort(([a], [b]) => leads(b) - leads(a));
  const words = wordsOf(advice);
  const [first, second] = plays;
  const outdone = played === 0 && first && second?.loss === 0 && first.equity - second.equity >= LEAST_SHOWN;
  return (
    <>
      {rows.map(([index, play]) => (
        <button
          key={play.text}
          type="button"
          class={words[index] && words[index].length > TWO_LINES ? "advised-play wordy" : "advised-play"}
          aria-pressed={index === pick}
          onClick={() => onPick(index)}
        >
          <span>
            {play.text || t("backgammon.passed")}{" "}
            {index === played && <em class="played">{t("coach.played")}</em>}{" "}
            {weakened && !index && <em class="rough">{t("backgammon.coach.rough")}</em>}
          </span>
          <span class="equity">
            <span class="unseen">{t("backgammon.coach.equity")} </span>
            {signed(play.equity)}
          </span>
          <small>{t("backgammon.coach.chances", figuresOf(play))}</small>
          <small class="equity">{play.loss ? `(${signed(-play.loss)})` : t("backgammon.coach.best")}</small>
          {words[index] && <span class="why">{words[index]}</span>}
        </button>
      ))}
      {outdone && <p>{t("backgammon.coach.outdone")}</p>}
      {weakened && <p>{t("backgammon.coach.weakened")}</p>}
    </>
  );
}

const pickedSteps = ({ advice, pick }: Advised<Backgammon>) => stepsOf(advice.plays[pick] ?? { steps: [] });

export const coaching: Coaching<Backgammon> = {
  Panel,
  tutoring,
  explanation: ({ cube }) =>
    cube ? [t("backgammon.coach.cube.key")] : [t("backgammon.coach.key"), t("backgammon.coach.why.key")],
  why: (advice) => (advice.call ? whyCall(advice) : whyNot(advice.plays[advice.played ?? 0])),
  spoken(advised) {
    const { advice, pick } = advised;
    if (advice.call) return `${cubeSpoken(advice.call, advice.cube)} ${whyCall(advice)}`.trim();
    const play = advice.plays[pick];
    if (!play) return "";
    const move = play.steps.length ? stepsText(stepsOf(play)) : t("backgammon.passed");
    const figures = t("backgammon.coach.spoken", { rank: pick + 1, move, ...figuresOf(play) });
    return `${figures} ${pick ? whyNot(play) : whyBest(advice)}`.trim();
  },
  makeWay({ frame, session }, advised) {
    const made = frame.moves ? fromDraft(frame.moves, session.draft.value) : [];
    if (stepsLeft(pickedSteps(advised), made)) return;
    session.setDraft(null);
    say(t("backgammon.coach.putBack"));
  },
  maker({ session }, advised) {
    const steps = pickedSteps(advised);
    return steps.length ? () => session.setDraft(toDraft(steps)) : null;
  },
};
