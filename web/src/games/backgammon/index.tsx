import { t } from "../../core/messages";
import { range } from "../../core/range";
import { sameJson } from "../../core/record";
import type { GameModule } from "../../table/contract/game";
import { Diagram, viewBoxOf } from "./Diagram";
import { Geometry } from "./geometry";
import { options } from "./options";
import { colourOf, Disc } from "./Pieces";
import { Play } from "./Play";
import { Still } from "./Still";
import { scoring } from "./scoring";
import { AUTO_FORCED, AUTO_PASS, AUTO_ROLL, MIRRORED, ONE_TAP, OWN_DICE, TURNED, VIBRATES } from "./settings";
import { speech } from "./speech";
import { type Backgammon, facing } from "./types";
import { NO_MOVE_MS } from "./useAutoplay";
import { BAR } from "./wire";

const sideWith = (counts: Record<number, number>) => range(BAR + 1).map((place) => counts[place] ?? 0);

function Art() {
  const geometry = new Geometry(1.4, 0);
  const dice = [6, 1].map((value) => ({ value, colour: 0 as const, spent: false }));
  return (
    <svg class="board still" viewBox={viewBoxOf(geometry)} aria-hidden="true">
      <Diagram
        geometry={geometry}
        checkers={[
          sideWith({ 24: 2, 13: 5, 8: 2, 6: 4, 5: 2 }),
          sideWith({ 24: 2, 13: 5, 8: 2, 6: 4, 4: 2 }),
        ]}
        numbering={null}
        throws={[{ id: "", seat: 0, dice }]}
      />
    </svg>
  );
}

export const backgammon: GameModule<Backgammon> = {
  name: "backgammon",
  Play,
  Art,
  SeatMark: ({ seat }) => (
    <svg class={`seat-mark checker ${colourOf(seat)}`} viewBox="-56 -54 114 120" aria-hidden="true">
      <Disc />
    </svg>
  ),
  Still,
  standing: ({ view }, seat) => t("backgammon.pips", { pips: view.pips[seat] }),
  coaching: async () => (await import("./coaching")).coaching,
  kinds: ["opening", "blitz", "priming", "holding", "back_game", "race", "bear_off"],
  drills: async () => (await import("./drills/index")).drills,
  analysis: async () => (await import("./analysis/index")).analysis,
  scoring,
  speech,
  sharesPositions: true,
  guide: async () => (await import("./guide/chapters")).chapters,
  lesson: async () => (await import("./lesson/lesson")).lesson,
  toggles: [AUTO_ROLL, AUTO_PASS, AUTO_FORCED, ONE_TAP, TURNED, MIRRORED, OWN_DICE, VIBRATES],
  formats: [
    { format: "mat", label: "backgammon.export.mat", detail: "backgammon.export.mat.detail" },
    { format: "sgf", label: "backgammon.export.sgf", detail: "backgammon.export.sgf.detail" },
  ],
  identity: () => import("./identity"),
  options,
  inMatch: async () => (await import("./match/index")).inMatch(backgammon),
  flips: true,
  waits({ played }) {
    if (!played) return [80];
    // The turn is over as the last checker sets off, so the player need not wait for it to land.
    return played.steps.length ? [460, ...played.steps.slice(1).map(() => 260), 40] : [NO_MOVE_MS];
  },
  dice: { own: OWN_DICE, throwsOneEach: ({ view }) => view.opening, isIdle: ({ view }) => view.stuck },
  showsDraw({ view: { dice, opening } }, { count, sides, distinct }, values, after) {
    const isDue = !dice || (opening && dice[0] === dice[1]);
    return isDue && count === 2 && sides === 6 && !distinct && sameJson(after.view.dice, values);
  },
  moveText: ({ dice, text }) => `${Math.max(...dice)}${Math.min(...dice)}: ${text || t("backgammon.passed")}`,
  // A number in brackets counts checkers. The arrow tells this from notation, in which moves always run downward.
  moveTextOpposite: ({ text }) =>
    text.replace(/\d+(?!\))/g, (point) => String(facing(Number(point)))).replaceAll("/", "→"),
  resultText: ({ reason, points }) => t("backgammon.result", { reason, points }),
};
