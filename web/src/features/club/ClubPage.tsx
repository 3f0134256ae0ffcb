// Everything under a night's address.
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { NOTICED_MS } from "../../core/server/patience";
import { keepNight } from "../../core/storage/nights";
import { findGame } from "../../games/registry";
import { useLasted, useLifetime } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { FeedEnded } from "../rooms/watch/FeedEnded";
import { DeskPage } from "./desk/DeskPage";
import { usePrivateLink } from "./desk/privateLink";
import { NightSession } from "./night/nightSession";
import { PlayerPage } from "./player/PlayerPage";
import { BigScreen } from "./screen/BigScreen";

const SLOW_MS = 5 * NOTICED_MS;

function NoNight({ session, why }: { session: NightSession; why: "gone" | "damaged" | "crowded" }) {
  return (
    <FeedEnded
      title={t(`club.${why}`)}
      detail={t(`club.${why}.detail`)}
      retry={why === "crowded" && (() => session.feed.connect())}
    />
  );
}

/** `part` is what follows the code in the address. */
export function ClubPage({ code, part }: { code: string; part: string | undefined }) {
  const session = useLifetime((closed) => new NightSession(code, closed));
  const [night, connection] = [session.view.value, session.feed.state.value];
  const isSlow = useLasted(!night, SLOW_MS);
  usePrivateLink(code);
  useEffect(() => {
    if (night && session.held) keepNight(code, { game: night.game, title: night.title });
  }, [!night]);

  if (connection !== "open" && connection !== "connecting")
    return <NoNight session={session} why={connection} />;
  if (!night) return <Loading trouble={() => (isSlow ? t("trouble.unreachable") : null)} />;
  const game = findGame(night.game);
  if (!game) return <NoNight session={session} why="damaged" />;
  if (part === "screen") return <BigScreen session={session} night={night} />;
  if (part === "desk") return <DeskPage session={session} night={night} />;
  return <PlayerPage session={session} night={night} game={game} />;
}
