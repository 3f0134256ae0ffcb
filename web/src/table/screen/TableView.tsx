import type { GameModule, TableMode } from "../contract/game";
import type { Progress, Session } from "../session/session";
import { useHint } from "./useHint";
import { useTable } from "./useTable";

interface Props {
  game: GameModule;
  session: Session;
  progress: Progress;
  tableMode: TableMode;
}

export function TableView({ game, session, progress, tableMode }: Props) {
  const table = useHint(useTable(game, session, progress, tableMode));
  // Another game starts with nothing held over from the last one's board.
  return <game.Play key={progress.id} table={table} />;
}
