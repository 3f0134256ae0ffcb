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
  drills: Drills;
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
  move: unknown;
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
export async function problemOf(
  game: GameModule,
  drills: Drills,
  card: Card,
  stop: AbortSignal,
): Promise<Problem | null> {
  const position = await positionOf(game, card, stop).catch(refusalOnly);
  if (!position || position instanceof Refusal) return null;
  const frames = await referee.replay(position.record, stop).catch(refusalOnly);
  return frames instanceof Refusal
    ? null
    : { ...position, drills, frames, game: await moduleFor(game, frames) };
}

/** Null if no engine can be had. The engine that made the card is asked, if it can be reached. */
async function askReferee({ game, frames, mistake }: Problem, move: unknown, stop: AbortSignal) {
  const by = mistake?.onDevice ? "device" : "serverFirst";
  const judged = await referee.review(game.name, lastFrame(frames), move, by, stop).catch(refusalOnly);
  return judged instanceof Refusal ? null : { ...judged, rough: judged.here && by !== "device" };
}

/** The card's own advice decides where it can, so that a try gets the same mark with no server. */
export async function marked(
  problem: Problem,
  move: unknown,
  after: Frame,
  stop: AbortSignal,
): Promise<MarkedTry> {
  const { game, drills, frames, advice } = problem;
  const before = lastFrame(frames);
  const tried = { move, text: deedAt(game, [before, after], 1)?.text ?? "", rough: false };
  const mark = drills.markByAdvice(advice, before, after);
  if (mark) return { ...tried, ...mark };
  const judged = await askReferee(problem, move, stop);
  if (!judged) return { ...tried, right: null, loss: null };
  const { right, loss } = drills.markByVerdict(judged.verdict);
  // A proof is as good from either engine.
  return { ...tried, right, loss, rough: judged.rough && loss !== null };
}

export const isRepeated = ({ mistake }: Problem, tried: MarkedTry): boolean => tried.text === mistake?.played;

/** About what a try loses, where the advice knew only that it is wrong. A figure that denies that is dropped. */
export async function estimatedLoss(problem: Problem, tried: MarkedTry, stop: AbortSignal) {
  const isByProof = problem.mistake?.verdict.loss === null;
  if (tried.right !== false || tried.loss !== null || isByProof || isRepeated(problem, tried)) return null;
  const judged = await askReferee(problem, tried.move, stop);
  const mark = judged && problem.drills.markByVerdict(judged.verdict);
  return mark?.right === false ? mark.loss : null;
}
