// A game's full guide. It is rendered when the site is built, and needs no script.
import type { ComponentChildren } from "preact";
import { hasText, LANGUAGES, type Language, language, type MessageKey, t } from "../../core/messages";
import type { GameName } from "../../core/messages/games";
import { GAMES } from "../../games/registry";
import { BackgammonFigure } from "./BackgammonFigure";
import { CramFigure } from "./CramFigure";
import { guidePath } from "./guidePath";
import { CorridorsTable, ShotsTable } from "./tables";
import { paragraphsOf, questionsOf, saving, stepsOf, type Topic, Topics, tipsOf } from "./topics";

type Titled<Key> = Key extends `${infer Id}.title` ? Id : never;

const chapter = (id: Titled<MessageKey> & MessageKey, ...figures: ComponentChildren[]): Topic => ({
  id: id.replace(/.*\./, ""),
  title: t(`${id}.title`),
  body: [...paragraphsOf(t(id)), ...figures],
});

const CHAPTERS: Record<GameName, () => Topic[]> = {
  backgammon: () => [
    chapter("backgammon.guide.board", <BackgammonFigure id="start" />),
    chapter("backgammon.guide.moving"),
    chapter("backgammon.guide.hitting", <BackgammonFigure id="enter" />),
    chapter("backgammon.guide.dice", <BackgammonFigure id="larger" />),
    chapter("backgammon.guide.bearing", <BackgammonFigure id="bearing" />),
    chapter("backgammon.guide.scoring", <BackgammonFigure id="gammon" />, <BackgammonFigure id="triple" />),
    chapter("backgammon.guide.points", <BackgammonFigure id="point" />, <BackgammonFigure id="prime" />),
    chapter("backgammon.guide.blots", <BackgammonFigure id="blot" />, <ShotsTable />),
    chapter("backgammon.guide.race"),
  ],
  cram: () => [
    chapter("cram.guide.rules", <CramFigure id="end" />),
    chapter("cram.guide.scoring"),
    chapter("cram.guide.regions", <CramFigure id="cut" />),
    chapter("cram.guide.dead", <CramFigure id="dead" />, <CramFigure id="trap" />),
    chapter("cram.guide.corridors", <CorridorsTable of="moves" />, <CramFigure id="close" />),
    chapter("cram.guide.pairs", <CramFigure id="reserve" />),
    chapter("cram.guide.mirroring", <CramFigure id="mirror" />),
    chapter("cram.guide.nimbers", <CorridorsTable of="nimbers" />, <CramFigure id="sum" />),
  ],
};

function roomsOf(game: GameName): Topic {
  const remark = `${game}.guide.rooms`;
  return {
    id: "rooms",
    title: t("guide.rooms.title"),
    body: paragraphsOf(t("guide.rooms", { remark: hasText(remark) ? t(remark) : "" })),
  };
}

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
    chapter(`${game}.guide.controls`),
    chapter("guide.computer"),
    saving(),
    roomsOf(game),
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
          <h1>{t(`${game}.guide.heading`)}</h1>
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
