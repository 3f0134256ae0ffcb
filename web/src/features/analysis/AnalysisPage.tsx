import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Page } from "../../ui/Page";

export function AnalysisPage({ game }: { game: GameModule }) {
  return <Page title={t("page.analysis")}>{game.name}</Page>;
}
