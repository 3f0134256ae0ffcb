import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/router";

const PAGES = {
  history: ["list", "coaching"],
  import: ["upload", "formats"],
  progress: ["chart", "kinds"],
  drills: ["target", "drills"],
} as const;

/** From one page of study to the others, of those that the game has. */
export function StudyLinks({ game, pages }: { game: GameModule; pages: (keyof typeof PAGES)[] }) {
  const offered = pages.filter((page) => game[PAGES[page][1]]);
  if (!offered.length) return null;
  return (
    <div class="study-links">
      {offered.map((page) => (
        <Link key={page} href={`/${game.name}/${page}`} class="button">
          <Icon name={PAGES[page][0]} />
          {t(`page.${page}`)}
        </Link>
      ))}
    </div>
  );
}
