import { useState } from "preact/hooks";
import type { GameModule } from "../../table/contract/game";
import { useLifetime, useLoaded, useTitle } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { navigate, query } from "../../ui/router";
import { Answer } from "./Answer";
import { Done } from "./Done";
import { askedIn, type Deck } from "./decks";
import { Overview } from "./Overview";
import { Question } from "./Question";
import type { Extra } from "./queue";
import { Sitting } from "./sitting";
import { pageTitle } from "./words";

interface Props {
  game: GameModule;
  deck: Deck;
  extra: Extra;
  onStart(href: string): void;
}

function Drill({ game, deck, extra, onStart }: Props) {
  const sitting = useLifetime((closed) => new Sitting(game, deck, extra, closed));
  // Fetched now, so that the first answer comes whole.
  useLoaded(game, async () => game.coaching?.());
  useTitle(pageTitle(game));
  if (sitting.failure.value) throw sitting.failure.value;
  const shown = sitting.shown.value;
  if (!shown) return <Loading />;
  if (shown === "done") return <Done game={game} deck={deck} score={sitting.score} onStart={onStart} />;
  const { dealt, answered } = shown;
  if (answered) return <Answer problem={dealt.problem} answered={answered} onNext={() => sitting.next()} />;
  return <Question key={dealt} game={game} dealt={dealt} sitting={sitting} />;
}

export function DrillsPage({ game }: { game: GameModule }) {
  const asked = askedIn(query.value);
  // A new sitting may have the last one's address, which by itself would change nothing.
  const [sittings, setSittings] = useState(0);
  const start = (href: string) => {
    navigate(href, { replace: true });
    setSittings(sittings + 1);
  };
  return asked ? <Drill key={sittings} game={game} {...asked} onStart={start} /> : <Overview game={game} />;
}
