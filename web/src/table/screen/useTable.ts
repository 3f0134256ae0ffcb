import { actorOf, lastFrame, other } from "../../core/record";
import { referee } from "../../core/referee";
import { rememberFor, settings } from "../../core/storage/settings";
import { report, say } from "../../ui/notice";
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
  const { frames, arriving, skip } = usePlayback(game, session, progress);
  const kind = tableMode.kind ?? path.value;
  const flipped = game.flips && settings.value.flipped[kind] === true;
  const frame = lastFrame(frames);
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
    skip,
    actor,
    yours,
    active: yours && !arriving && !session.pending.value && !tableMode.held,
    near: flipped ? other(own) : own,
    flip: () => rememberFor(kind, "flipped", !flipped),
    explain: (move, ifLegal) =>
      void referee
        .step(game.name, frame, { type: "move", move }, session.closed)
        .then(() => ifLegal && say(ifLegal), report),
  };
}
