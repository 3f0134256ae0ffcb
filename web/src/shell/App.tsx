import { useErrorBoundary } from "preact/hooks";
import { findGame } from "../games/registry";
import { t } from "../messages";
import { LocalScreen } from "../play/LocalScreen";
import { LOCAL_MODES } from "../storage/save";
import { GamePage } from "./GamePage";
import { GAME_PAGES } from "./gamePages";
import { Home } from "./Home";
import { lazy } from "./lazy";
import { MessagePage } from "./Page";
import { Link, path, query } from "./router";
import { UpdatedDialog } from "./Updated";

const RoomPage = lazy(async () => (await import("../rooms/RoomPage")).RoomPage);
const DataPage = lazy(async () => (await import("../data/DataPage")).DataPage, { texts: ["data"] });

function Route({ at }: { at: string }) {
  const [first, second, ...rest] = at.split("/").filter(Boolean);
  if (!first) return <Home />;
  if (first === "room" && second && !rest.length) return <RoomPage invite={second} />;
  if (first === "data" && !second) return <DataPage />;
  const game = findGame(first);
  if (game && !second) return <GamePage game={game} />;
  const mode = LOCAL_MODES.find((known) => known === second);
  if (game && mode && !rest.length) return <LocalScreen game={game} mode={mode} />;
  const page = game?.pages.find((known) => known === second);
  const Shown = page && GAME_PAGES[page];
  if (game && Shown && !rest.length) return <Shown game={game} />;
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
  return (
    <>
      <Guarded key={path.value + query.value} at={path.value} />
      <UpdatedDialog />
    </>
  );
}
