import { t } from "../../../core/messages";
import type { Analysis } from "../../../table/contract/analysis";
import type { Backgammon } from "../types";
import type { BackgammonAnalysis, BackgammonRollout } from "../wire";
import { Desk } from "./Desk";
import { frameOf } from "./frames";
import { idOf, knownSetup, START_ID, setupOf, xgidOf } from "./ids";
import { conclusion, Rolled } from "./Rolled";
import { setupIn } from "./setup";
import { summary } from "./words";

export const analysis: Analysis<Backgammon, BackgammonAnalysis, BackgammonRollout> = {
  start: START_ID,
  idIn(text) {
    const setup = setupOf(text);
    return setup && idOf(setup);
  },
  idOf: (frame) => idOf(setupIn(frame)),
  frameOf: (id, stop) => frameOf(knownSetup(id), stop),
  portable: (id) => ({ XGID: xgidOf(knownSetup(id)) }),
  Desk,
  adviceIn: ({ advice }) => advice,
  undecided: () => t("backgammon.analysis.nothing"),
  impossible: () => t("backgammon.analysis.impossible"),
  help: () => (["setUp", "step", "keys"] as const).map((topic) => t(`backgammon.analysis.help.${topic}`)),
  summary,
  Rolled,
  conclusion,
};
