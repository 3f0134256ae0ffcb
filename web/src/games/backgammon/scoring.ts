import type { Scoring } from "../../table/contract/scoring";
import type { Backgammon } from "./types";

export const scoring: Scoring<Backgammon> = {
  isSetUp: ({ options }) => !!options.setup,
  boardOf: () => "",
  score: ({ outcome }) => outcome.points,
};
