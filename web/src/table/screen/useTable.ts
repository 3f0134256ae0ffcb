import { actorOf, type Frame, other } from "../../core/record";
import { step } from "../../core/server/api";
import { rememberFor, settings } from "../../core/storage/settings";
import { report } from "../../ui/notice";
import { path } from "../../ui/router";
import type { GameModule, TableMode, TableState } from "../contract/game";
import type { Progress, Session } from "../session/session";
import { usePlayback } from "./playback";

export function useTable(
  game: GameModule,
  session: Session,
  progress: Progress,
  tableMode: TableMode,
): TableState {
  const { frames, arriving } = usePlayback(game, session, progress);
  // All rooms are one kind of table, which also keeps their invites out of the settings.
  const kind = path.value.startsWith("/room/") ? "/room" : path.value;
  const flipped = game.flips && settings.value.flipped[kind] === true;
  const frame = frames.at(-1) as Frame;
  const actor = actorOf(frame);
  const yours = actor !== null && session.controls(actor);
  const own = tableMode.you ?? 0;
  return {
    ...tableMode,
    game,
    session,
    progress,
    frames,
    frame,
    arriving,
    actor,
    yours,
    active: yours && !arriving && !session.pending.value && !tableMode.held,
    near: flipped ? other(own) : own,
    flip: () => rememberFor(kind, "flipped", !flipped),
    explain: (move) => void step(game.name, frame, { type: "move", move }, session.closed).catch(report),
  };
}
