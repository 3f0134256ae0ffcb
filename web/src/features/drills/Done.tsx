// The end of a sitting, or a deck that has nothing to ask.
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Link } from "../../ui/router";
import { DeckStanding } from "./DeckStanding";
import { cardsIn, type Deck, overviewAddress } from "./decks";
import { standingOf } from "./queue";
import { useCollection } from "./useCollection";
import { deckText, pageTitle } from "./words";

interface Props {
  game: GameModule;
  deck: Deck;
  score: { right: number; graded: number };
  onStart(href: string): void;
}

export function Done({ game, deck, score, onStart }: Props) {
  const collection = useCollection(game);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [!collection]);
  if (!collection) return <Loading />;
  const cards = cardsIn(deck, collection.cards);
  const standing = standingOf(cards, collection.schedules, Date.now());
  return (
    <Page title={pageTitle(game)}>
      <section class="history drills">
        <h1 ref={heading} tabIndex={-1}>
          {t(cards.length ? "drills.done" : "drills.empty")}
        </h1>
        <p class="lead">
          {deckText(game, deck)}
          {score.graded > 0 && ` · ${t("drills.score", score)}`}
        </p>
        {cards.length > 0 && <DeckStanding game={game} deck={deck} standing={standing} onStart={onStart} />}
        <div class="drill-ways">
          <Link href={overviewAddress(game)} class="button">
            {t("drills.toOverview")}
          </Link>
        </div>
      </section>
    </Page>
  );
}
