import { Refusal } from "../../../core/server/api";
import { forgetSeat, keepSeat, listSeats, newSeat, type StoredSeat } from "../../../core/storage/seats";
import type { Problem, SitAnswer } from "../../../core/wire";
import { digest, tokenOf } from "../../rooms/dice/scheme";
import type { Placed } from "../night/lookups";
import type { NightProps } from "../night/nightSession";

const SECRET_SPENT = {
  code: "seat_taken",
  message: "the table's secret has served in another room",
} as Problem;

/** Takes the player's seat at a table, or finds it again. */
export async function sitDown(
  { session, night }: NightProps,
  playerSecret: string,
  { round, table }: Placed,
): Promise<StoredSeat> {
  // The watch key tells apart two tables of one number, as when a round is paired again after a restore.
  const secret = digest(`table:${playerSecret}:${round}:${table.watch}`);
  const request = { round, table_token: tokenOf(secret) };
  const { invite } = await session.ask<SitAnswer>("sit", playerSecret, request);
  const seats = await listSeats();
  const held = seats.find((seat) => seat.secret === secret);
  // A server that has seen a secret's chains in one room would know the rolls in another.
  if (held && held.invite !== invite) throw new Refusal(SECRET_SPENT);
  if (held) return held;
  // This browser may have had the seat before it was moved.
  if (seats.some((seat) => seat.invite === invite)) await forgetSeat(invite);
  return keepSeat({ ...newSeat(invite, secret, night.game), club: night.code });
}
