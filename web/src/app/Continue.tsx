// The games that wait for this player, on the home page.
import { useEffect, useState } from "preact/hooks";
import { t } from "../core/messages";
import { mayHoldNights } from "../core/storage/nightsKey";
import { LOCAL_MODES } from "../core/storage/save";
import { listSeats, type StoredSeat } from "../core/storage/seats";
import { Slot } from "../core/storage/slot";
import { turnIn } from "../features/rooms/turnIn";
import { findGame, GAMES } from "../games/registry";
import type { GameModule } from "../table/contract/game";
import { isUnfinished } from "../table/contract/unfinished";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";

/** Each costs a request, and a room closes within days. */
const MOST_ROOMS = 12;

export interface Waiting {
  href: string;
  game: GameModule;
  /** Only for a room. */
  turn?: "yours" | "theirs" | "over";
  detail(): string;
}

async function unfinishedSaves(): Promise<Waiting[]> {
  const found = GAMES.flatMap((game) =>
    LOCAL_MODES.map(async (mode): Promise<Waiting[]> => {
      const save = await Slot.of(game.name, mode).peek();
      if (!save || !isUnfinished(game, save)) return [];
      const detail = () => t(`mode.${mode}`) + (mode === "computer" ? ` · ${t(`level.${save.level}`)}` : "");
      return [{ href: `/${game.name}/${mode}`, game, detail }];
    }),
  );
  return (await Promise.all(found)).flat();
}

async function roomOnTurn(seat: StoredSeat, stop: AbortSignal): Promise<Waiting[]> {
  const game = findGame(seat.game);
  if (!game) return [];
  const room = await (await import("../features/rooms/session/calls")).previewRoom(seat.invite, stop);
  if (typeof room !== "object") return [];
  const own = seat.seen?.seat;
  const turn = room.pace.any_time ? turnIn(seat, room) : room.turn === own && "yours";
  if (!turn) return [];
  const opponent = room.names[own ? 0 : 1];
  const detail = () => t("room.list.entry", { state: "playing", name: opponent || t("room.friend") });
  return [{ href: `/room/${seat.invite}`, game, turn, detail }];
}

const nightsUnderWay = async (stop: AbortSignal): Promise<Waiting[]> =>
  mayHoldNights() ? (await import("../features/club/night/underWay")).nightsUnderWay(stop) : [];

/** Saves come first, and then club nights and rooms, as only the server knows how those stand. */
export function useWaiting(): { waiting: Waiting[]; complete: boolean } {
  const [state, setState] = useState({ waiting: [] as Waiting[], complete: false });
  useEffect(() => {
    let asking = new AbortController();
    const load = async () => {
      asking.abort();
      asking = new AbortController();
      const stop = asking.signal;
      const [saves, seats] = await Promise.all([unfinishedSaves(), listSeats()]);
      if (stop.aborted) return;
      setState(({ waiting, complete }) => ({
        waiting: [...saves, ...waiting.filter(({ href }) => /^.(room|club)/.test(href))],
        complete,
      }));
      const anyTimeFirst = seats.filter(({ club }) => !club).sort((a, b) => +!!b.anyTime - +!!a.anyTime);
      const rooms = await Promise.allSettled([
        nightsUnderWay(stop),
        ...anyTimeFirst.slice(0, MOST_ROOMS).map((seat) => roomOnTurn(seat, stop)),
      ]);
      const onTurn = rooms.flatMap((room) => (room.status === "fulfilled" ? room.value : []));
      onTurn.sort((a, b) => +(a.turn === "theirs") - +(b.turn === "theirs"));
      if (!stop.aborted) setState({ waiting: [...saves, ...onTurn], complete: true });
    };
    const onReturn = () => document.hidden || load();
    document.addEventListener("visibilitychange", onReturn);
    void load();
    return () => {
      document.removeEventListener("visibilitychange", onReturn);
      asking.abort();
    };
  }, []);
  return state;
}

export function Continue({ waiting }: { waiting: Waiting[] }) {
  return (
    <nav class="continue" aria-label={t("home.waiting")}>
      {waiting.map(({ href, game, turn, detail }) => (
        <Link key={href} href={href} class="button mode">
          <game.SeatMark seat={0} />
          <span>
            {turn
              ? `${t("room.list.turn", { turn })}: ${t(`${game.name}.name`)}`
              : t("home.continue", { game: t(`${game.name}.name`) })}{" "}
            <small>{detail()}</small>
          </span>
          <Icon name="next" />
        </Link>
      ))}
    </nav>
  );
}
