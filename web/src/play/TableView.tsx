import type { GameModule } from "../games/module";
import { useHint } from "./hint";
import type { Progress, Session } from "./session";
import { type Setting, useTable } from "./table";

interface Props {
  game: GameModule;
  session: Session;
  progress: Progress;
  setting: Setting;
}

export function TableView({ game, session, progress, setting }: Props) {
  const table = useHint(useTable(game, session, progress, setting));
  // Another game starts with nothing held over from the last one's board.
  return <game.Play key={progress.id} table={table} />;
}
