// Making and finding nights. Each secret is stored before the request that uses it, so a lost answer loses nothing.
import { call, Refusal } from "../../../core/server/api";
import { dropNight, founding, keepFounding, keepNight } from "../../../core/storage/nights";
import { forgetSeat, listSeats, newSecret } from "../../../core/storage/seats";
import type { CreateNightAnswer, CreateNightRequest, NightView } from "../../../core/wire";
import { tokenOf } from "../../rooms/dice/scheme";

export const routeOf = (code: string): string => `events/${encodeURIComponent(code)}`;

/** Gives the new night's code. */
export async function createNight(
  chosen: Omit<CreateNightRequest, "token">,
  stop: AbortSignal,
): Promise<string> {
  const [terms, earlier] = [JSON.stringify(chosen), founding()];
  const secret = earlier?.terms === terms ? earlier.secret : newSecret();
  keepFounding({ secret, terms });
  const { code } = await call<CreateNightAnswer>("events", { ...chosen, token: tokenOf(secret) }, stop);
  keepNight(code, { game: chosen.game, title: chosen.title, organiser: secret });
  keepFounding(undefined);
  return code;
}

/** Null if it has expired, was deleted or is damaged. */
export const previewNight = (code: string, stop: AbortSignal): Promise<NightView | null> =>
  call<NightView>(routeOf(code), undefined, stop).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });

/** Erases this browser's secrets for the night, those of its tables included. */
export async function forgetNight(code: string): Promise<void> {
  for (const seat of await listSeats()) if (seat.club === code) await forgetSeat(seat.invite);
  dropNight(code);
}
