// The coach's reasons in words. Advice that an earlier release stored has none.
import { hasText, language, type MessageKey, t } from "../../core/messages";
import type { AdvisedPlay, BackgammonAdvice, Reason } from "./wire";

const worded = ({ reasons = [] }: { reasons?: Reason[] }): string[] =>
  reasons.flatMap(({ code, values }) => {
    const key: MessageKey = `backgammon.reason.${code}`;
    return hasText(key) ? t(key, values) : [];
  });

/** What the best play does that this one does not, as the rest of a sentence. */
export const reasonsAgainst = (play: AdvisedPlay | undefined): string =>
  new Intl.ListFormat(language()).format(worded(play ?? {}));

export function whyNot(play: AdvisedPlay | undefined): string {
  const reasons = reasonsAgainst(play);
  return reasons && t("backgammon.coach.why", { reasons });
}

export const whyCall = (advice: BackgammonAdvice): string => worded(advice).join(" ");

/** The play that the best one is explained against: the one played, if that lost anything, or else the next. */
export function rivalOf({ plays, played }: BackgammonAdvice): AdvisedPlay | undefined {
  const made = plays[played ?? 0];
  return made?.loss ? made : plays.find(reasonsAgainst);
}

export function whyBest(advice: BackgammonAdvice): string {
  const rival = rivalOf(advice);
  const reasons = reasonsAgainst(rival);
  if (!rival || !reasons) return "";
  if (rival === advice.plays[advice.played ?? 0]) return t("backgammon.coach.why.it", { reasons });
  return t("backgammon.coach.why.unlike", { reasons, other: rival.text });
}
