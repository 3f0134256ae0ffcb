// Points are spoken by the numbers that the listener's board carries, whoever moves.
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { actorOf, other } from "../../core/record";
import type { Seat } from "../../core/wire";
import { listed } from "../../table/board/speech";
import type { Speech, TableState } from "../../table/contract/game";
import { afterSteps, fromDraft, pipsOf, stepsOf } from "./turn";
import { type Backgammon, facing, type Step } from "./types";
import { BAR, OFF } from "./wire";

/** A place of one side's, as the other side numbers it. */
export const opposite = (place: number): number => (place === BAR || place === OFF ? place : facing(place));

export const placeName = (place: number): string =>
  place === BAR ? t("backgammon.bar") : place === OFF ? t("backgammon.off") : String(place);

export const stepsText = (steps: Step[], number = (place: number) => place): string =>
  listed(
    steps.map(({ source, target, hit }) =>
      t("backgammon.access.step", { source: number(source), target: number(target), hit }),
    ),
  );

function position({ frame, session, you, actor, near, yours }: TableState<Backgammon>): string[] {
  const listener = you ?? actor ?? near;
  const made = yours && frame.moves ? fromDraft(frame.moves, session.draft.value) : [];
  const checkers = afterSteps(frame.view.checkers, listener, made);
  const sideText = (seat: Seat) => {
    const side = checkers[seat];
    const stacks = range(24, 1).flatMap((point) => {
      const count = side[seat === listener ? point : facing(point)];
      return count ? t("backgammon.access.stack", { count, point }) : [];
    });
    return t("backgammon.access.side", {
      name: t("backgammon.seat", { seat }),
      stacks: listed(stacks.reverse()),
      bar: side[BAR] ?? 0,
      off: side[OFF] ?? 0,
      pips: t("backgammon.pips", { pips: pipsOf(side) }),
    });
  };
  return [
    t("backgammon.access.numbering", { seat: listener }),
    sideText(listener),
    sideText(other(listener)),
  ];
}

export const speech: Speech<Backgammon> = {
  event({ names, you }, before, frame) {
    const { played, view, moves, status } = frame;
    if (played) {
      const seat = actorOf(before) ?? 0;
      const steps = stepsText(stepsOf(played), (you ?? seat) === seat ? undefined : opposite);
      return t("access.played", { name: names[seat], move: played.text ? steps : t("backgammon.passed") });
    }
    if (!view.dice) return "";
    if (status.kind === "draw") return t("backgammon.prompt.tie", { die: view.dice[0] });
    const seat = actorOf(frame) ?? 0;
    const [high, low] = [Math.max(...view.dice), Math.min(...view.dice)];
    const roll = { you: seat === you, name: names[seat], high, low };
    if (view.opening) return t("backgammon.prompt.starts", roll);
    const stuck = moves?.nodes.length === 1 ? ` ${t("backgammon.access.noMove")}` : "";
    return t("backgammon.access.rolled", roll) + stuck;
  },
  position,
  sound: ({ played, view, status }) => (!played && view.dice && status.kind !== "over" ? "dice" : null),
  keys: () => [
    ["M", t("backgammon.access.keys.advance")],
    ["S", t("backgammon.swapDice")],
    ["U", t("backgammon.undo")],
    ["R", t("backgammon.access.keys.main")],
  ],
};
