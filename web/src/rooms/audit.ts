// Checks what the server says against the dice scheme, and against what it said before.
import type { GameModule } from "../games/module";
import { type Frame, type GameRecord, SEATS, type Seat, sameJson } from "../record";
import type { Seen } from "../storage/seats";
import type { RoomInfo } from "../wire";
import { CHAIN_LENGTH, chainOf, commitmentOf, digest, valuesFor } from "./dice";

export interface RoomState {
  seat: Seat;
  room: RoomInfo;
  record: GameRecord;
  frames: Frame[];
  links: [string, string][];
}

/** Only the order and the content count, not how the server happened to spell them. */
const historyOf = ({ actions }: GameRecord, length: number): string =>
  digest(JSON.stringify(actions.slice(0, length).map((action) => Object.entries(action).sort())));

/** A server that could rewind a round would replay it knowing the links, and so the dice. */
function continues(seen: Seen, { room, record }: RoomState): boolean {
  if (room.round !== seen.round) return room.round > seen.round;
  return (
    room.dice.nonce === seen.nonce &&
    SEATS.every((seat) =>
      seen.commitments[seat].every((kept, chain) => kept === room.dice.commitments[seat][chain]),
    ) &&
    historyOf(record, seen.length) === seen.history
  );
}

function drawsAreFair(
  game: GameModule,
  secret: string,
  { seat, room, record, frames, links }: RoomState,
): boolean {
  const { nonce, commitments } = room.dice;
  if (commitments[seat].some((own, chain) => own !== commitmentOf(secret, room.round, chain))) return false;
  const draws = record.actions.flatMap((action, at) => (action.type === "chance" ? [{ at, ...action }] : []));
  return (
    draws.length === links.length &&
    draws.every(({ at, values }, number) => {
      const [before, after, pair] = [frames[at], frames[at + 1], links[number]];
      if (before?.status.kind !== "draw" || !after || !pair) return false;
      const earlier = (whose: Seat) =>
        number % CHAIN_LENGTH ? links[number - 1]?.[whose] : commitments[whose][chainOf(number)];
      return (
        SEATS.every((whose) => digest(pair[whose]) === earlier(whose)) &&
        sameJson(values, valuesFor(before.status, nonce, pair)) &&
        game.showsDraw(before, before.status, values, after)
      );
    })
  );
}

/** What to remember after `state`. A fault stays until a later round, and the evidence stays as it was. */
export function audit(game: GameModule, secret: string, seen: Seen | null, state: RoomState): Seen {
  const { round, dice } = state.room;
  if (seen?.fault && round <= seen.round) return seen;
  if (seen && !continues(seen, state)) return { ...seen, fault: "rewritten" };
  const { length } = state.record.actions;
  return {
    round,
    nonce: dice.nonce,
    commitments: dice.commitments,
    length,
    history: historyOf(state.record, length),
    fault: drawsAreFair(game, secret, state) ? null : "unfair",
  };
}
