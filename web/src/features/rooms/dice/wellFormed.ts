// Hashing turns anything into text, so `["ab"]` and `"ab"` would name one chain and yet compare as different.
import { isHex, isObject, isSeat } from "../../../core/storage/save";
import type { RoomState } from "../roomState";

type Check = (value: unknown) => boolean;

const isWhole = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number =>
  Number.isInteger(value) && least <= (value as number) && (value as number) <= most;

const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

const pairOf =
  (check: Check): Check =>
  (value) =>
    listOf(check)(value) && (value as unknown[]).length === 2;

const hasChains = ({ salts, commitments }: Record<string, unknown>): boolean =>
  pairOf((salt) => salt === "" || isHex(salt))(salts) && pairOf(listOf(isHex))(commitments);

const isAction: Check = (value) =>
  isObject(value) && ["chance", "move", "end"].includes(value.type as string);

function isFrame(value: unknown): boolean {
  if (!isObject(value) || !isObject(value.status)) return false;
  const { kind, seat, count, sides, distinct } = value.status;
  if (kind !== "draw") return kind === "turn" || kind === "over";
  return (
    (seat === null || isSeat(seat)) &&
    typeof distinct === "boolean" &&
    isWhole(sides, 1, 2 ** 16) &&
    isWhole(count, 1, sides)
  );
}

/** Whether all that the audit reads has the type that `RoomState` claims for it. */
export function isWellFormed({ seat, room, record, frames, links }: RoomState): boolean {
  const dice: unknown = room?.dice;
  if (!isObject(dice) || !listOf(isAction)(record?.actions)) return false;
  const { length } = record.actions;
  const isRestart: Check = (value) =>
    isObject(value) && hasChains(value) && isWhole(value.at, 0, length) && isWhole(value.draw, 0, value.at);
  return (
    isSeat(seat) &&
    isWhole(room.round, 1) &&
    isHex(dice.nonce) &&
    hasChains(dice) &&
    listOf(isRestart)(dice.restarts) &&
    room.dice.restarts.every(({ at }, number, all) => at >= (all[number - 1]?.at ?? 0)) &&
    listOf(pairOf(isHex))(links) &&
    listOf(isFrame)(frames) &&
    frames.length === length + 1
  );
}
