import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Link } from "../../ui/router";
import { OwnNames } from "../library/OwnNames";
import { ReviewProgress } from "../library/ReviewProgress";
import { StudyLinks } from "../library/StudyLinks";
import { OfflineStatus } from "../offline/OfflineStatus";
import { DeckStanding } from "./DeckStanding";
import { type Card, type Collection, cardsIn, type Deck, deckAddress } from "./decks";
import { NEW_A_DAY, standingOf } from "./queue";
import { useCollection } from "./useCollection";
import { deckText, pageTitle } from "./words";

/** The kind that has cost most comes first. */
function kindsIn(cards: Card[]): Deck[] {
  const costs = new Map<string, number>();
  for (const card of cards) {
    const { kind, loss } = "mistake" in card ? card.mistake : {};
    if (kind) costs.set(kind, (costs.get(kind) ?? 0) + (loss ?? 0));
  }
  return [...costs].sort(([, a], [, b]) => b - a).map(([kind]) => ({ kind }));
}

function Decks(props: { game: GameModule; collection: Collection; heading: string; decks: Deck[] }) {
  const { game, collection, heading, decks } = props;
  return (
    <section>
      <h2>{heading}</h2>
      <ul class="rows">
        {decks.map((deck) => {
          const cards = cardsIn(deck, collection.cards);
          const { due, unseen, learned } = standingOf(cards, collection.schedules, Date.now());
          const href = deckAddress(game, deck);
          return (
            <li key={href}>
              <Link href={href}>
                {deckText(game, deck)} <small>{t("drills.counts", { due, unseen, learned })}</small>
              </Link>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function HowToGetCards({ game }: { game: GameModule }) {
  return (
    <section>
      <h2>{t("drills.none")}</h2>
      <p>{t("drills.none.how", { imports: !!game.formats })}</p>
      <div class="drill-ways">
        <Link href={`/${game.name}/computer`} class="button">
          {t("practice.play")}
        </Link>
        {game.formats && (
          <Link href={`/${game.name}/import`} class="button">
            {t("page.import")}
          </Link>
        )}
      </div>
    </section>
  );
}

export function Overview({ game }: { game: GameModule }) {
  const collection = useCollection(game);
  if (!collection) return <Loading />;
  const { cards, schedules, drills } = collection;
  const hasMistakes = cards.some((card) => "mistake" in card);
  const kinds = kindsIn(cards);
  const shared = { game, collection };
  return (
    <Page title={pageTitle(game)}>
      <section class="history drills">
        <h1>{t("page.drills")}</h1>
        <p class="lead">
          <Link href={`/${game.name}`}>{t(`${game.name}.name`)}</Link>
          {" · "}
          {t(hasMistakes || !cards.length ? "drills.lead" : "drills.lead.starter")}
        </p>
        {cards.length > 0 && (
          <DeckStanding
            game={game}
            deck={{ deck: "all" }}
            standing={standingOf(cards, schedules, Date.now())}
          />
        )}
        <OwnNames game={game} askOnly />
        <ReviewProgress game={game} />
        {!hasMistakes && <HowToGetCards game={game} />}
        {hasMistakes && drills.starter && (
          <Decks
            {...shared}
            heading={t("drills.decks")}
            decks={[{ deck: "mistakes" }, { deck: "openings" }]}
          />
        )}
        {kinds.length > 0 && <Decks {...shared} heading={t("drills.kinds")} decks={kinds} />}
        <section>
          <h2>{t("drills.how")}</h2>
          <p>
            {drills.rule()} {t("drills.how.text", { count: NEW_A_DAY })}
          </p>
        </section>
        {hasMistakes && <StudyLinks game={game} pages={["progress", "history", "import"]} />}
        <OfflineStatus />
      </section>
    </Page>
  );
}
