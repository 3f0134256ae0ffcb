import type { Scoring } from "../../table/contract/scoring";

export const scoring: Scoring = {
  isSetUp: ({ options }) => !!options.setup,
  boardOf: () => "",
  score: ({ outcome }) => outcome.points,
};
