import { t } from "../core/messages";
import { useBetweenGames } from "../features/offline/useBetweenGames";
import { GAMES } from "../games/registry";
import { useLasted } from "../ui/hooks";
import { Page } from "../ui/Page";
import { Link } from "../ui/router";
import { Continue, useWaiting } from "./Continue";
import { tagline } from "./tagline";

/** The cards wait this long for what goes above them, so that they do not move under a thumb. */
const SETTLING_MS = 400;

export function Home() {
  useBetweenGames();
  const { waiting, complete } = useWaiting();
  const settled = useLasted(true, SETTLING_MS) || complete;
  return (
    <Page title={null}>
      <section class="welcome">
        <h1>{t("site.headline")}</h1>
        {settled && !waiting.length && <p class="lead">{tagline()}</p>}
      </section>
      {settled && waiting.length > 0 && <Continue waiting={waiting} />}
      <div class="game-cards">
        {settled &&
          GAMES.map(({ name, Art }) => (
            <Link key={name} href={`/${name}`} class="game-card">
              <div class="art" aria-hidden="true">
                <Art />
              </div>
              <h2>{t(`${name}.name`)}</h2>
              <p>{t(`${name}.description`)}</p>
            </Link>
          ))}
      </div>
    </Page>
  );
}
