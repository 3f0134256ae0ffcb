import { language, t } from "../../core/messages";
import { askHere, hasServiceWorkers } from "../../core/offline/state";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { guidePath } from "./guidePath";
import { questionsOf, saving, stepsOf, Topics, tipsOf } from "./topics";

export function HelpSections({ game: { name } }: { game: GameModule }) {
  // With no service worker, to leave this page is to lose offline play until the server is back.
  const staysOpen = askHere.value && !hasServiceWorkers();
  const guide = {
    id: "guide",
    title: t("help.guide"),
    body: (
      <>
        <p>{t(`${name}.help.guide`)}</p>
        <a class="button" href={guidePath(name, language())} target={staysOpen ? "_blank" : undefined}>
          <Icon name="book" />
          {t("help.guide.read")}
        </a>
      </>
    ),
  };
  return <Topics topics={[stepsOf(name), tipsOf(name), guide, saving(), questionsOf(name)]} />;
}
