// Whose each roll in this browser's games was, which only a replay by the rules can tell.
import { actorOf, SEATS } from "../../core/record";
import { referee } from "../../core/referee";
import { Refusal, refusalOnly } from "../../core/server/api";
import { type Finished, listFinished, noteThrows, type Throws } from "../../core/storage/history";
import { HUMAN, LOCAL_MODES } from "../../core/storage/save";
import { Slot } from "../../core/storage/slot";
import type { GameRecord, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";

/** The last two are the seats of a game on one device. */
export const SIDES = ["you", "computer", "friend", "first", "second"] as const;

export type Side = (typeof SIDES)[number];

const REPLAYS_AT_ONCE = 6;

/** Undefined for a record that the rules refuse. */
async function replayThrows(game: GameModule, record: GameRecord, stop: AbortSignal) {
  const frames = await referee.replay(record, stop).catch(refusalOnly);
  if (frames instanceof Refusal) return undefined;
  const throws: Throws = [[], []];
  for (const [at, frame] of frames.entries()) {
    const [action, roller] = [record.actions[at], actorOf(frame)];
    if (action?.type !== "chance" || roller === null) continue;
    if (!game.dice?.throwsOneEach(frame)) throws[roller].push(action.values);
    else for (const seat of SEATS) throws[seat].push(action.values.slice(seat, seat + 1));
  }
  return throws;
}

/** A finished game is replayed once, and its throws are then kept in the log. */
async function fillInThrows(game: GameModule, log: Finished[], stop: AbortSignal): Promise<void> {
  const waiting = log.filter(({ throws }) => !throws);
  const fillIn = async (past: Finished) => {
    past.throws = await replayThrows(game, past.record, stop);
    await noteThrows(past);
  };
  while (waiting.length) await Promise.all(waiting.splice(0, REPLAYS_AT_ONCE).map(fillIn));
}

function sideOf(mode: Finished["mode"], you: Seat | null, seat: Seat): Side {
  if (you === null) return seat ? "second" : "first";
  return seat === you ? "you" : mode === "room" ? "friend" : "computer";
}

const hasNoEnteredDice = ({ aids }: Pick<Finished, "aids">): boolean => !aids.includes("ownDice");

export async function throwsBySide(game: GameModule, stop: AbortSignal): Promise<Map<Side, number[][]>> {
  const found = new Map<Side, number[][]>(SIDES.map((side) => [side, []]));
  const add = ({ mode, you, throws }: Pick<Finished, "mode" | "you" | "throws">) => {
    for (const seat of SEATS) found.get(sideOf(mode, you, seat))?.push(...(throws?.[seat] ?? []));
  };

  const log = await listFinished(game.name);
  const counted = log.filter(hasNoEnteredDice);
  await fillInThrows(game, counted, stop);
  counted.forEach(add);

  for (const mode of LOCAL_MODES) {
    const save = await Slot.of(game.name, mode).peek();
    if (!save || !hasNoEnteredDice(save) || log.some(({ id }) => id === save.id)) continue;
    add({
      mode,
      you: mode === "computer" ? HUMAN : null,
      throws: await replayThrows(game, save.record, stop),
    });
  }
  return found;
}
