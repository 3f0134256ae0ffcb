import type { Scoring } from "../../stats/scoring";

export const scoring: Scoring = {
  isSetUp: ({ options }) => !!options.setup,
  boardOf: () => "",
  score: ({ outcome }) => outcome.points,
};
