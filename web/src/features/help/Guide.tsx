// A game's full guide. It is rendered when the site is built, and needs no script.
import type { ComponentChildren } from "preact";
import { LANGUAGES, type Language, language, type MessageKey, t } from "../../core/messages";
import { GAMES } from "../../games/registry";
import type { GameName } from "../../table/contract/game";
import { BackgammonFigure } from "./BackgammonFigure";
import { CramFigure } from "./CramFigure";
import { guidePath } from "./guidePath";
import { CorridorsTable, ShotsTable } from "./tables";
import { paragraphsOf, questionsOf, saving, stepsOf, type Topic, Topics, tipsOf } from "./topics";

type Titled<Key> = Key extends `guide.${infer Id}.title` ? Id : never;

const chapter = (id: Titled<MessageKey>, ...figures: ComponentChildren[]): Topic => ({
  id: id.replace(/.*\./, ""),
  title: t(`guide.${id}.title`),
  body: [...paragraphsOf(t(`guide.${id}`)), ...figures],
});

const CHAPTERS: Record<GameName, () => Topic[]> = {
  backgammon: () => [
    chapter("backgammon.board", <BackgammonFigure id="start" />),
    chapter("backgammon.moving"),
    chapter("backgammon.hitting", <BackgammonFigure id="enter" />),
    chapter("backgammon.dice", <BackgammonFigure id="larger" />),
    chapter("backgammon.bearing", <BackgammonFigure id="bearing" />),
    chapter("backgammon.scoring", <BackgammonFigure id="gammon" />, <BackgammonFigure id="triple" />),
    chapter("backgammon.points", <BackgammonFigure id="point" />, <BackgammonFigure id="prime" />),
    chapter("backgammon.blots", <BackgammonFigure id="blot" />, <ShotsTable />),
    chapter("backgammon.race"),
  ],
  cram: () => [
    chapter("cram.rules", <CramFigure id="end" />),
    chapter("cram.scoring"),
    chapter("cram.regions", <CramFigure id="cut" />),
    chapter("cram.dead", <CramFigure id="dead" />, <CramFigure id="trap" />),
    chapter("cram.corridors", <CorridorsTable of="moves" />, <CramFigure id="close" />),
    chapter("cram.pairs", <CramFigure id="reserve" />),
    chapter("cram.mirroring", <CramFigure id="mirror" />),
    chapter("cram.nimbers", <CorridorsTable of="nimbers" />, <CramFigure id="sum" />),
  ],
};

/** The app takes up the language that the guide was read in. */
const appPath = (path: string): string => `${path}?lang=${language()}`;

export function GuideLinks({ game, current }: { game: GameName; current?: Language }) {
  return (
    <>
      {(Object.keys(LANGUAGES) as Language[]).map((code) => (
        <a
          key={code}
          href={guidePath(game, code)}
          lang={code}
          hreflang={code}
          aria-current={code === current ? "page" : undefined}
        >
          {LANGUAGES[code]}
        </a>
      ))}
    </>
  );
}

export function Guide({ game }: { game: GameName }) {
  const topics = [
    stepsOf(game),
    ...CHAPTERS[game](),
    tipsOf(game),
    chapter(`${game}.controls`),
    chapter("computer"),
    saving(),
    chapter("rooms"),
    questionsOf(game),
  ];
  const actions = (
    <p class="guide-actions">
      <a class="button primary" href={appPath(`/${game}`)}>
        {t("guide.play")}
      </a>
      <a class="button" href={appPath(`/${game}/lesson`)}>
        {t("page.lesson")}
      </a>
    </p>
  );
  return (
    <div class="page">
      <header class="site-bar">
        <a href={appPath("/")} class="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          {t("site.name")}
        </a>
        <nav>
          {GAMES.map(({ name }) => (
            <a key={name} href={appPath(`/${name}`)}>
              {t(`${name}.name`)}
            </a>
          ))}
        </nav>
      </header>
      <main class="guide">
        <header>
          <nav class="guide-languages" aria-label={t("setting.language")}>
            <GuideLinks game={game} current={language()} />
          </nav>
          <h1>{t(`guide.${game}.heading`)}</h1>
          <p class="lead">{t(`${game}.description`)}</p>
          {actions}
        </header>
        <nav class="guide-contents" aria-labelledby="contents">
          <h2 id="contents">{t("guide.contents")}</h2>
          <ol>
            {topics.map(({ id, title }) => (
              <li key={id}>
                <a href={`#${id}`}>{title}</a>
              </li>
            ))}
          </ol>
        </nav>
        <article>
          <Topics topics={topics} />
          {actions}
        </article>
      </main>
      <footer>
        <a href="/licenses.txt">{t("site.licences")}</a>
      </footer>
    </div>
  );
}
