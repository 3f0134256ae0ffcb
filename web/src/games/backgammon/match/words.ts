// The cube and the offers to resign, in words.
import { t } from "../../../core/messages";
import { other } from "../../../core/record";
import type { Names } from "../../../core/storage/save";
import type { Call, Frame, Outcome } from "../../../core/wire";
import type { Speech, TableState } from "../../../table/contract/game";
import { speech } from "../speech";
import type { Backgammon } from "../types";
import { cubeInPlay } from "./Cube";

export const callText = ({ name, value }: Call, own = false): string =>
  t(own ? "backgammon.call.own" : "backgammon.call.made", {
    call: name,
    value,
    loss: t("backgammon.match.loss", { loss: value }),
  });

/** A declined offer changes nothing on the board, so it is told until somebody moves or calls again. */
export function newsOf({ frames }: TableState<Backgammon>): string {
  const latest = frames.findLast(({ played, call }) => played || (call && call.name !== "roll"));
  return latest?.call?.name === "decline" ? `${t("backgammon.match.declined")} ` : "";
}

export function promptOf({ frame, actor, you, names }: TableState<Backgammon>): string | null {
  const { status, view, call } = frame;
  if (!view.stakes || actor === null) return null;
  const { offer, cube, worth } = view.stakes;
  const who = { you: actor === you, name: names[actor], other: names[other(actor)] };
  if (offer) {
    const loss = t("backgammon.match.loss", { loss: offer.points });
    if (offer.seat === you) return t("backgammon.prompt.offered", who);
    return t("backgammon.prompt.resigns", { ...who, loss, points: worth[offer.points - 1] ?? 0 });
  }
  if (cube?.doubles) {
    const stake = { value: cube.value << cube.doubles, points: cube.value };
    return t(other(actor) === you ? "backgammon.prompt.doubling" : "backgammon.prompt.doubled", {
      ...who,
      ...stake,
    });
  }
  if (status.kind === "turn" && !view.dice) return t("backgammon.prompt.cube", { ...who, stuck: view.stuck });
  if (call?.name === "roll") return t("backgammon.prompt.noDouble");
  return call?.name === "take" ? t("backgammon.prompt.taken", { ...who, value: call.value }) : null;
}

export function cubeText({ view: { stakes } }: Frame<Backgammon>, names: Names): string {
  const cube = stakes && cubeInPlay(stakes);
  if (!cube) return t("backgammon.match.noCube");
  const { value, owner } = cube;
  return t("backgammon.match.cube", { value, centred: owner === null, name: names[owner ?? 0] });
}

/** What sets this game apart from the others of its match, if anything. */
export function termsText({ view: { stakes } }: Frame<Backgammon>): string {
  if (stakes?.terms.crawford) return t("backgammon.match.crawford");
  return stakes?.terms.jacoby ? t("backgammon.match.jacoby") : "";
}

export const resultText = ({ reason, points }: Outcome): string =>
  t("backgammon.match.result", { reason, points });

export const matchSpeech: Speech<Backgammon> = {
  event(table, before, frame) {
    const { call } = frame;
    if (!call) return speech.event(table, before, frame);
    if (call.name === "roll") return "";
    if (call.seat === table.you) return callText(call, true);
    return t("backgammon.call.spoken", { name: table.names[call.seat], call: callText(call) });
  },
  position: (table) => [table.title, cubeText(table.frame, table.names), ...speech.position(table)],
  sound: (frame) => (frame.call ? (frame.call.name === "double" ? "hit" : null) : speech.sound(frame)),
  keys: () => [
    ...speech.keys(),
    ["D", t("backgammon.call.double")],
    ["Y", t("backgammon.match.keys.yes")],
    ["X", t("backgammon.match.keys.no")],
  ],
};
