import type { GameModule, TableMode, TableState } from "../contract/game";
import type { Progress, Session } from "../session/session";
import { useHint } from "./useHint";
import { useTable } from "./useTable";

export interface TableProps {
  game: GameModule;
  session: Session;
  progress: Progress;
  tableMode: TableMode;
}

export function Table(props: TableProps & { adapt?(table: TableState): TableState }) {
  const { game, session, progress, tableMode, adapt } = props;
  const table = useHint(useTable(game, session, progress, tableMode));
  // Another game starts with nothing held over from the last one's board.
  return (
    <>
      <game.Play key={progress.id} table={adapt?.(table) ?? table} />
      {table.beside?.(table)}
    </>
  );
}
