import { call } from "../server/api";
import type { HintAnswer, OutlookAnswer, ReplayAnswer, ReviewAnswer, StepAnswer } from "../wire";
import type { Referee } from "./referee";

export const serverReferee: Referee = {
  replay: async (record, stop) =>
    (await call<ReplayAnswer>(`games/${record.game}/replay`, { record }, stop)).frames,
  step: async (game, { state }, action, stop) =>
    (await call<StepAnswer>(`games/${game}/step`, { state, action }, stop)).frame,
  choose: (game, { state }, level, stop) => call(`games/${game}/choose`, { state, level }, stop),
  hint: async (game, { state }, stop) =>
    (await call<HintAnswer>(`games/${game}/hint`, { state }, stop)).advice,
  review: async (game, { state }, move, stop) =>
    (await call<ReviewAnswer>(`games/${game}/review`, { state, move }, stop)).verdict,
  outlook: async (game, options, stop) =>
    (await call<OutlookAnswer>(`games/${game}/outlook`, { options }, stop)).winner,
  puzzle: (game, day, stop) => call(`games/${game}/puzzle/${day}`, undefined, stop),
};
