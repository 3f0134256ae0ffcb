import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Page } from "../../ui/Page";

export function ProgressPage({ game }: { game: GameModule }) {
  return <Page title={t("page.progress")}>{game.name}</Page>;
}
