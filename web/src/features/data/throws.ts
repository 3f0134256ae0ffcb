// Whose each roll in this browser's games was. Where the log does not say, only a replay by the rules can.
import { SEATS } from "../../core/record";
import { referee } from "../../core/referee";
import { Refusal, refusalOnly } from "../../core/server/api";
import { type Finished, noteOn } from "../../core/storage/history";
import { HUMAN, LOCAL_MODES } from "../../core/storage/save";
import { Slot } from "../../core/storage/slot";
import type { GameRecord, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { throwsIn } from "../../table/contract/throws";

/** The last two are the seats of a game on one device. */
export const SIDES = ["you", "computer", "friend", "first", "second"] as const;

export type Side = (typeof SIDES)[number];

const REPLAYS_AT_ONCE = 6;

/** Undefined for a record that the rules refuse. */
async function replayThrows(game: GameModule, record: GameRecord, stop: AbortSignal) {
  const frames = await referee.replay(record, stop).catch(refusalOnly);
  return frames instanceof Refusal ? undefined : throwsIn(game, record, frames);
}

/** A game that was logged without its throws is replayed once, and they are then kept. */
async function fillInThrows(game: GameModule, log: Finished[], stop: AbortSignal): Promise<void> {
  const waiting = log.filter(({ throws }) => !throws);
  const fillIn = async (past: Finished) => {
    past.throws = await replayThrows(game, past.record, stop);
    if (past.throws) await noteOn(past, { throws: past.throws });
  };
  while (waiting.length) await Promise.all(waiting.splice(0, REPLAYS_AT_ONCE).map(fillIn));
}

function sideOf(mode: Finished["mode"], you: Seat | null, seat: Seat): Side {
  if (you === null) return seat ? "second" : "first";
  return seat === you ? "you" : mode === "room" ? "friend" : "computer";
}

const hasNoEnteredDice = ({ aids }: Pick<Finished, "aids">): boolean => !aids.includes("ownDice");

function bySide(games: Pick<Finished, "mode" | "you" | "throws">[]): [Side, number[][]][] {
  const throwsOf = (side: Side) =>
    games.flatMap(({ mode, you, throws }) =>
      SEATS.flatMap((seat) => (throws && sideOf(mode, you, seat) === side ? throws[seat] : [])),
    );
  return SIDES.map((side): [Side, number[][]] => [side, throwsOf(side)]).filter(([, all]) => all.length);
}

/** Those that need no referee. */
export const loggedThrows = (log: Finished[]) => bySide(log.filter(hasNoEnteredDice));

export async function allThrows(game: GameModule, log: Finished[], stop: AbortSignal) {
  const counted = log.filter(hasNoEnteredDice);
  await fillInThrows(game, counted, stop);
  const unfinished = [];
  for (const mode of LOCAL_MODES) {
    const save = await Slot.of(game.name, mode).peek();
    if (!save || !hasNoEnteredDice(save) || log.some(({ id }) => id === save.id)) continue;
    const throws = await replayThrows(game, save.record, stop);
    unfinished.push({ mode, you: mode === "computer" ? HUMAN : null, throws });
  }
  return bySide([...counted, ...unfinished]);
}
