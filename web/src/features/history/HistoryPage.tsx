// The list, a match or a game, as the address says.
import { gamesOfMatch, listFinished } from "../../core/storage/history";
import { listFiled, ownSeat, placeInFile } from "../../core/storage/matches";
import type { GameModule } from "../../table/contract/game";
import { useLoaded } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { pastAddress } from "../../ui/pastAddress";
import { query } from "../../ui/router";
import { useLedBack } from "../club/night/useLedBack";
import { matchFiles } from "../library/matchFiles";
import { dateText, namesInFile, namesOf } from "../library/names";
import { findPastGame, type PastGame } from "../library/pastGames";
import { useLibrary } from "../library/useLibrary";
import { latestEndings, UNLOGGED } from "../stats/Afterword";
import { Viewer } from "../viewer/Viewer";
import { FiledMatch, gameTitle } from "./FiledMatch";
import { addressOfRow, type Library, PastList } from "./PastList";
import { PastMatch } from "./PastMatch";

function PastViewer({ game, past, back }: { game: GameModule; past: PastGame; back: string }) {
  const shown = past.logged
    ? { names: namesOf(game, past.logged), you: past.logged.you, title: dateText(past.logged) }
    : {
        names: namesInFile(game, past.entry),
        you: ownSeat(past.entry.players),
        title: gameTitle(past.origin.played, placeInFile(past.id)?.at ?? 0),
        origin: past.origin,
      };
  return <Viewer game={game} record={past.record} near={shown.you ?? 0} back={back} past={past} {...shown} />;
}

export function HistoryPage({ game }: { game: GameModule }) {
  const asked = new URLSearchParams(query.value);
  const [gameId, matchId, room] = [asked.get("game"), asked.get("match"), asked.get("room")];
  useLedBack(room);
  const opened = useLoaded(game.name, async () => ({
    log: await listFinished(game.name),
    past: gameId ? await findPastGame(gameId) : undefined,
    file: matchId && !gameId ? await matchFiles.get(matchId) : undefined,
  }));
  const filed = useLibrary(() => listFiled(game.name));
  if (!opened || !filed) return <Loading />;
  const { log, past, file } = opened;
  const library: Library = { log, filed };
  const backFor = (id?: string) =>
    room ? `/room/${encodeURIComponent(room)}` : addressOfRow(game, library, id);
  if (past?.record.game === game.name) {
    const { logged } = past;
    const match = logged ? matchId : past.entry.id;
    // A game of a match that was opened by itself came from its table, where the next one is waiting.
    const table = logged?.match && logged.mode !== "room" ? `/${game.name}/${logged.mode}` : null;
    const back = match
      ? pastAddress(game.name, { match, room })
      : (table ?? backFor(logged?.match?.id ?? past.id));
    const from = asked.get("from");
    return <PastViewer game={game} past={past} back={from?.startsWith(`/${game.name}/`) ? from : back} />;
  }
  const entry = filed.find(({ id }) => id === matchId);
  if (entry && file)
    return <FiledMatch game={game} entry={entry} match={file.match} back={backFor(entry.id)} />;
  const games = gamesOfMatch(log, matchId);
  if (matchId && games.length)
    return <PastMatch game={game} games={games} back={backFor(matchId)} room={room} />;
  const latest = gameId === UNLOGGED && latestEndings.get(game.name);
  if (latest) return <Viewer game={game} {...latest} near={latest.you ?? 0} back={backFor()} />;
  return <PastList game={game} {...library} missing={gameId !== null || matchId !== null} />;
}
