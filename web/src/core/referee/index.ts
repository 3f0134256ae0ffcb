// The one place that says who is asked what.
import type { Question } from "../offline/state";
import type {
  ChooseAnswer,
  HintAnswer,
  OutlookAnswer,
  ReplayAnswer,
  ReviewAnswer,
  Shapes,
  StepAnswer,
} from "../wire";
import type { Judge, Referee } from "./referee";
import { nearest, serverFirst, serverOnly } from "./routing";

export type { Judge, Referee };

const answerTo = async <Answer>(question: Question, stop: AbortSignal) =>
  (await nearest<Answer>(question, stop)).answer;

export const referee: Referee = {
  replay: async (record, stop) =>
    (await answerTo<ReplayAnswer>({ name: "replay", game: record.game, body: { record } }, stop)).frames,
  step: async (game, { state }, action, stop) =>
    (await answerTo<StepAnswer>({ name: "step", game, body: { state, action } }, stop)).frame,
  choose: (game, { state }, level, stop, brief) =>
    answerTo({ name: "choose", game, body: { state, level, brief } }, stop),
  async oppose(game, { state }, level, stop) {
    const ask = level === "hard" ? serverFirst : nearest;
    const question: Question = { name: "choose", game, body: { state, level } };
    const { answer, here } = await ask<ChooseAnswer<Shapes>>(question, stop);
    return { ...answer, here };
  },
  hint: async (game, { state }, stop) =>
    (await serverFirst<HintAnswer>({ name: "hint", game, body: { state } }, stop)).answer.advice,
  async review(game, { state }, move, by, stop) {
    const ask = { device: nearest, server: serverOnly, serverFirst }[by];
    const { answer, here } = await ask<ReviewAnswer>({ name: "review", game, body: { state, move } }, stop);
    return { ...answer, here };
  },
  outlook: async (game, options, stop) =>
    (await answerTo<OutlookAnswer>({ name: "outlook", game, body: { options } }, stop)).winner,
  puzzle: (game, day, stop) => answerTo({ name: "puzzle", game, body: { day } }, stop),
};
