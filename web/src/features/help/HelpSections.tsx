import { language, t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { guidePath } from "./guidePath";
import { questionsOf, saving, stepsOf, Topics, tipsOf } from "./topics";

export function HelpSections({ game: { name } }: { game: GameModule }) {
  const guide = {
    id: "guide",
    title: t("help.guide"),
    body: (
      <>
        <p>{t(`${name}.help.guide`)}</p>
        <a class="button" href={guidePath(name, language())}>
          <Icon name="book" />
          {t("help.guide.read")}
        </a>
      </>
    ),
  };
  return <Topics topics={[stepsOf(name), tipsOf(name), guide, saving(), questionsOf(name)]} />;
}
