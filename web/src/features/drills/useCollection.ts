import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../../table/contract/game";
import { useLoaded } from "../../ui/hooks";
import { libraryEdition } from "../library/useLibrary";
import { type Collection, collectionOf } from "./decks";

/** Often enough for a count of minutes. */
const REFRESH_MS = 20_000;

/** A game's cards, kept up with the reviews, the clock and other tabs. The last stay while the next are read. */
export function useCollection(game: GameModule): Collection | undefined {
  const [looks, setLooks] = useState(0);
  const [last, setLast] = useState<Collection>();
  const latest = useLoaded(`${looks}/${libraryEdition.value}`, () => collectionOf(game));
  useEffect(() => latest && setLast(latest), [latest]);
  useEffect(() => {
    const look = () => document.hidden || setLooks((count) => count + 1);
    const timer = setInterval(look, REFRESH_MS);
    document.addEventListener("visibilitychange", look);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return latest ?? last;
}
