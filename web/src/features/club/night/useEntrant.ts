// Which of a night's players this browser is, and the two ways to become one.
import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../../core/server/api";
import { isCalledOff } from "../../../core/server/patience";
import { keepNight } from "../../../core/storage/nights";
import { newSecret } from "../../../core/storage/seats";
import { changeSettings } from "../../../core/storage/settings";
import type { Identity, PlayerView } from "../../../core/wire";
import { playerIn } from "./lookups";
import type { NightProps, NightSession } from "./nightSession";

export interface Own extends PlayerView {
  secret: string;
}

export interface Entrant {
  /** Undefined until the server has said. */
  role: Identity["role"] | undefined;
  own: Own | undefined;
  join(name: string): Promise<void>;
  claim(ticket: string): Promise<void>;
  askAgain(): void;
}

const STRANGER: Identity = { role: "stranger", player: null };

async function identify(session: NightSession): Promise<Identity & { secret?: string }> {
  const { claim, player } = session.held ?? {};
  // The answer to a claim may have been lost.
  if (claim && claim.secret !== player && (await session.whose(claim.secret)).role === "player")
    keepNight(session.code, { player: claim.secret });
  const secret = session.held?.player;
  return secret ? { ...(await session.whose(secret)), secret } : STRANGER;
}

export function useEntrant({ session, night }: NightProps): Entrant {
  const { code, held } = session;
  const [identity, setIdentity] = useState<Awaited<ReturnType<typeof identify>> | undefined>(
    held?.player || held?.claim ? undefined : STRANGER,
  );
  const [asked, setAsked] = useState(0);
  const askAgain = () => setAsked((count) => count + 1);
  const player = identity?.role === "player" ? playerIn(night, identity.player) : undefined;

  // A player's standing changes when their seat moves; anybody else's, when another tab's request gets in.
  const news = player ? `moved ${player.moves}` : night.players.filter(({ claimed }) => claimed).length;
  useEffect(() => {
    let wanted = true;
    identify(session).then(
      (found) => wanted && setIdentity(found),
      (error: unknown) => {
        // The night's socket tells of whatever makes the server refuse this.
        if (!(error instanceof Refusal) && !isCalledOff(error)) throw error;
      },
    );
    return () => {
      wanted = false;
    };
  }, [held?.player, news, asked]);

  const about = { game: night.game, title: night.title };
  return {
    role: identity?.role,
    own: player && identity?.secret ? { ...player, secret: identity.secret } : undefined,
    askAgain,
    async join(name) {
      const isRevoked = identity?.role === "moved" || identity?.role === "removed";
      const secret = (!isRevoked && session.held?.player) || newSecret();
      keepNight(code, { ...about, player: secret });
      await session.ask("join", secret, { name });
      changeSettings({ nickname: name });
      askAgain();
    },
    async claim(ticket) {
      const earlier = session.held?.claim;
      const secret = earlier?.ticket === ticket ? earlier.secret : newSecret();
      keepNight(code, { ...about, claim: { ticket, secret } });
      await session.ask("claim", secret, { ticket });
      keepNight(code, { player: secret });
      setIdentity(undefined);
      askAgain();
    },
  };
}
