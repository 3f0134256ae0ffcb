// The opening rolls and the replies to them, as `scripts/build_openings.py` wrote them.
import { t } from "../../../core/messages";
import { newRecord } from "../../../core/record";
import type { Action } from "../../../core/wire";
import type { StarterCard } from "../../../table/contract/drills";
import type { Backgammon } from "../types";
import type { AdvisedPlay, Step } from "../wire";
import deck from "./openings.json";

type Row = [
  text: string,
  steps: Step[],
  equity: number,
  win: number,
  gammon: number,
  against: number,
  reasons: AdvisedPlay["reasons"],
];

interface Entry {
  /** For a reply, the place in the deck of the opening roll. */
  after: number | null;
  dice: [high: number, low: number];
  plays: [best: Row, ...Row[]];
}

const ENTRIES = deck as Entry[];

const moveOf = ([, steps]: Row): AdvisedPlay["move"] => steps.map(([source, target]) => [source, target]);

function advised(row: Row, [, , bestEquity]: Row): AdvisedPlay {
  const [text, steps, equity, win, win_gammon, lose_gammon, reasons] = row;
  const loss = Number((bestEquity - equity).toFixed(3));
  return { move: moveOf(row), text, steps, equity, loss, win, win_gammon, lose_gammon, reasons };
}

/** The player is always White, so Black wins the opening throw before a reply. */
function actionsOf({ dice, plays: [best] }: Entry): Action[] {
  return [
    { type: "chance", values: dice.toReversed() },
    { type: "move", move: moveOf(best) },
  ];
}

function cardOf({ after, dice, plays }: Entry): StarterCard<Backgammon> {
  const opening = after === null ? undefined : ENTRIES[after];
  const opened = opening && `${opening.dice.join("")}: ${opening.plays[0][0]}`;
  const actions: Action[] = [...(opening ? actionsOf(opening) : []), { type: "chance", values: dice }];
  return {
    id: ["opening", opened, dice.join("")].filter(Boolean).join("/"),
    record: { ...newRecord("backgammon", {}), actions },
    seat: 0,
    advice: {
      plays: plays.map((row) => advised(row, plays[0])),
      played: null,
      weakened: false,
      call: null,
      cube: null,
      reasons: [],
    },
    source: () => (opened ? t("backgammon.drills.reply", { opened }) : t("backgammon.drills.opening")),
  };
}

export const starter = ENTRIES.map(cardOf);
