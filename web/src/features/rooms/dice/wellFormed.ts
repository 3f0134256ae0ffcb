// Hashing turns anything into text, so `["ab"]` and `"ab"` would name one chain and yet compare as different.
import * as v from "valibot";
import { HEX, INTEGER, pairOf, SEAT } from "../../../core/storage/schemas";
import type { RoomState } from "../roomState";

const atLeast = (least: number) => v.pipe(INTEGER, v.minValue(least));

const SALT = v.pipe(
  v.string(),
  v.check((salt) => salt === "" || v.is(HEX, salt)),
);

const CHAINS = { salts: pairOf(SALT), commitments: pairOf(v.array(HEX)) };

const RESTART = v.pipe(
  v.object({ ...CHAINS, at: atLeast(0), draw: atLeast(0) }),
  v.check(({ at, draw }) => draw <= at),
);

const DRAW = v.pipe(
  v.object({
    kind: v.picklist(["draw"]),
    seat: v.nullable(SEAT),
    distinct: v.boolean(),
    count: atLeast(1),
    sides: INTEGER,
  }),
  v.check(({ count, sides }) => count <= sides && sides <= 2 ** 16),
);

const STATUS = v.variant("kind", [DRAW, v.object({ kind: v.picklist(["turn", "over"]) })]);

const STATE = v.object({
  seat: SEAT,
  room: v.object({
    round: atLeast(1),
    dice: v.object({ ...CHAINS, nonce: HEX, restarts: v.array(RESTART) }),
  }),
  record: v.object({ actions: v.array(v.object({ type: v.picklist(["chance", "move", "end", "offer"]) })) }),
  frames: v.array(v.object({ status: STATUS })),
  links: v.array(pairOf(HEX)),
});

/** Whether all that the audit reads has the type that `RoomState` claims for it. */
export function isWellFormed(state: RoomState): boolean {
  if (!v.is(STATE, state)) return false;
  const { length } = state.record.actions;
  return (
    state.frames.length === length + 1 &&
    state.room.dice.restarts.every(({ at }, number, all) => (all[number - 1]?.at ?? 0) <= at && at <= length)
  );
}
