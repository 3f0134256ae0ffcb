import { language, t } from "../../../core/messages";
import type { NightView, TableResult } from "../../../core/wire";
import { findGame } from "../../../games/registry";
import { paceText } from "../../rooms/pace/words";
import { nameIn } from "./lookups";

/** For a name inside a sentence: as `bdi` does, it keeps right-to-left letters from reordering the rest. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const nameInText = (night: NightView, player: number): string => isolated(nameIn(night, player));

export const namesInText = (night: NightView, players: number[]): string =>
  new Intl.ListFormat(language()).format(players.map((player) => nameInText(night, player)));

export const titleOf = ({ title }: { title: string }): string => title || t("page.club");

export function termsText(night: NightView): string {
  const game = findGame(night.game);
  const parts = [
    game && `${t(`${game.name}.name`)}.`,
    game?.options?.text(night.options),
    `${t("club.system.name", { system: night.system })}.`,
    paceText(night.pace),
  ];
  return parts.filter(Boolean).join(" ");
}

export const stageText = ({ stage, rounds, planned_rounds }: NightView): string =>
  t("club.stage", { stage, round: rounds.length, rounds: planned_rounds });

/** Each seat's figure: the score where the game has one, and otherwise the point for winning. */
export const scoreOf = ({ winner, score }: TableResult): [number, number] =>
  score ?? [+(winner === 0), +(winner === 1)];

/** How a result came about, unless it was simply played out. */
export function resultNote({ by, winner }: TableResult): string {
  if (by === "play") return "";
  return t("club.result.by", { by: winner === null && by !== "unfinished" ? "absent" : by });
}

export function winnersText(night: NightView): string {
  const winners = night.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  const names = namesInText(
    night,
    winners.map(({ player }) => player),
  );
  return t("club.winners", { count: winners.length, names });
}
