// A card laid out to be asked, and the marking of a try at it.
import { lastFrame } from "../../core/record";
import { referee } from "../../core/referee";
import { Refusal, refusalOnly } from "../../core/server/api";
import type { Frame, GameRecord, Seat } from "../../core/wire";
import { deedAt } from "../../table/contract/calls";
import type { Drills, Mark } from "../../table/contract/drills";
import type { GameModule } from "../../table/contract/game";
import { moduleFor } from "../../table/contract/moduleFor";
import { type OpenedMistake, openMistake } from "../library/positions";
import type { Card } from "./decks";

export interface Problem {
  /** The module that shows this position. */
  game: GameModule;
  /** The game up to the position. */
  record: GameRecord;
  frames: Frame[];
  seat: Seat;
  advice: unknown;
  source: string;
  /** Absent from a starter card. */
  mistake?: OpenedMistake;
}

export interface MarkedTry extends Mark {
  /** The try as the move list gives it. */
  text: string;
  /** A weaker engine judged it than the one that made the card. */
  rough: boolean;
}

async function positionOf(game: GameModule, card: Card, stop: AbortSignal) {
  if ("starter" in card) return { ...card.starter, source: card.starter.source() };
  const mistake = await openMistake(game, card.mistake, stop);
  return mistake && { ...mistake, advice: mistake.verdict.advice, mistake };
}

/** Null if its game has gone, or can no longer be replayed. */
export async function problemOf(game: GameModule, card: Card, stop: AbortSignal): Promise<Problem | null> {
  const position = await positionOf(game, card, stop).catch(refusalOnly);
  if (!position || position instanceof Refusal) return null;
  const frames = await referee.replay(position.record, stop).catch(refusalOnly);
  return frames instanceof Refusal ? null : { ...position, frames, game: await moduleFor(game, frames) };
}

/** The card's own advice decides where it can, so that a try gets the same mark with no server. */
export async function marked(
  drills: Drills,
  { game, frames, advice, mistake }: Problem,
  move: unknown,
  after: Frame,
  stop: AbortSignal,
): Promise<MarkedTry> {
  const before = lastFrame(frames);
  const text = deedAt(game, [before, after], 1)?.text ?? "";
  const mark = drills.markByAdvice(advice, before, after);
  if (mark) return { ...mark, text, rough: false };
  const by = mistake?.onDevice ? "device" : "serverFirst";
  const judged = await referee.review(game.name, before, move, by, stop).catch(refusalOnly);
  // No engine can be had.
  if (judged instanceof Refusal) return { right: null, loss: null, text, rough: false };
  const { verdict, here } = judged;
  return { ...drills.markByVerdict(verdict), text, rough: here && by !== "device" && verdict.loss !== null };
}
