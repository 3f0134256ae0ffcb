import { useErrorBoundary } from "preact/hooks";
import { t } from "../core/messages";
import { LOCAL_MODES } from "../core/storage/save";
import { EngineOffer } from "../features/offline/EngineOffer";
import { LocalScreen } from "../features/play/LocalScreen";
import { findGame, GAMES } from "../games/registry";
import { lazy } from "../ui/lazy";
import { Materials } from "../ui/Materials";
import { MessagePage } from "../ui/Page";
import { Link, path, query } from "../ui/router";
import { SiteLinks } from "../ui/siteLinks";
import { UpdatedDialog } from "../ui/Updated";
import { GamePage } from "./GamePage";
import { pagesOf } from "./gamePages";
import { Home } from "./Home";

const RoomPage = lazy(async () => (await import("../features/rooms/screens/RoomPage")).RoomPage, {
  texts: ["room"],
  styles: true,
});
const WatchPage = lazy(async () => (await import("../features/rooms/watch/WatchPage")).WatchPage, {
  texts: ["room"],
  styles: true,
});
const ClubPage = lazy(async () => (await import("../features/club/ClubPage")).ClubPage, {
  texts: ["room", "club"],
  styles: true,
});
const DataPage = lazy(async () => (await import("../features/data/DataPage")).DataPage, {
  texts: ["data", "club"],
});

function Route({ at }: { at: string }) {
  const [first, second, ...rest] = at.split("/").filter(Boolean);
  if (!first) return <Home />;
  if (first === "room" && second && !rest.length) return <RoomPage invite={second} />;
  if (first === "watch" && second && !rest.length) return <WatchPage watchKey={second} />;
  if (first === "club" && second) return <ClubPage code={second} part={rest[0]} />;
  if (first === "data" && !second) return <DataPage />;
  const game = findGame(first);
  if (game && !second) return <GamePage game={game} />;
  const mode = LOCAL_MODES.find((known) => known === second);
  if (game && mode && !rest.length) return <LocalScreen game={game} mode={mode} />;
  const page = game && pagesOf(game).find(({ name }) => name === second);
  if (game && page && !rest.length) return <page.Shown game={game} />;
  return (
    <MessagePage title={t("site.notFound")} detail={t("site.notFound.detail")}>
      <Link href="/" class="button primary">
        {t("site.toHome")}
      </Link>
    </MessagePage>
  );
}

function Guarded({ at }: { at: string }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (!error) return <Route at={at} />;
  return (
    <MessagePage title={t("site.crashed")} detail={t("site.crashed.detail")}>
      <button type="button" class="primary" onClick={() => location.reload()}>
        {t("site.reload")}
      </button>
    </MessagePage>
  );
}

export function App() {
  const links = {
    sections: GAMES.map(({ name }) => ({ href: `/${name}`, label: t(`${name}.name`) })),
    footer: [{ href: "/data", label: t("page.data") }],
    Board: (findGame(path.value.split("/")[1] ?? "") ?? GAMES[0])?.Art ?? (() => null),
  };
  return (
    <SiteLinks.Provider value={links}>
      <Guarded key={path.value + query.value} at={path.value} />
      <Materials />
      <UpdatedDialog />
      <EngineOffer />
    </SiteLinks.Provider>
  );
}
