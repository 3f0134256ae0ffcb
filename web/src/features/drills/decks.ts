// A game's cards, and the addresses of the decks that they make.
import { listCards } from "../../core/storage/cards";
import { isOfKind, listMistakes, type Mistake } from "../../core/storage/mistakes";
import type { Drills, StarterCard } from "../../table/contract/drills";
import type { GameModule } from "../../table/contract/game";
import type { Extra, Schedules } from "./queue";

export type Card = { id: string } & ({ mistake: Mistake } | { starter: StarterCard });

const DECKS = ["all", "mistakes", "openings"] as const;

export type Deck = { deck: (typeof DECKS)[number] } | { kind: string };

export interface Collection {
  drills: Drills;
  /** In the order of learning: the costliest mistakes first, and the starter deck last. */
  cards: Card[];
  schedules: Schedules;
}

const byCost = (a: Mistake, b: Mistake): number => (b.loss ?? 0) - (a.loss ?? 0) || b.time - a.time;

export async function collectionOf(game: GameModule): Promise<Collection> {
  if (!game.drills) throw new Error(`${game.name} has no drills`);
  const [drills, mistakes, schedules] = await Promise.all([
    game.drills(),
    listMistakes(game.name),
    listCards(),
  ]);
  const starters = (await drills.starter?.()) ?? [];
  return {
    drills,
    cards: [
      ...mistakes.toSorted(byCost).map((mistake) => ({ id: `${game.name}/${mistake.id}`, mistake })),
      ...starters.map((starter) => ({ id: `${game.name}/${starter.id}`, starter })),
    ],
    schedules: new Map(schedules.map((schedule) => [schedule.id, schedule])),
  };
}

export function cardsIn(deck: Deck, cards: Card[]): Card[] {
  if ("kind" in deck) return cards.filter((card) => "mistake" in card && isOfKind(card.mistake, deck.kind));
  return cards.filter(
    (card) => deck.deck === "all" || deck.deck === ("mistake" in card ? "mistakes" : "openings"),
  );
}

export const overviewAddress = (game: GameModule): string => `/${game.name}/drills`;

/** All that a sitting needs is in its address, so that a reload goes on with it. */
export function deckAddress(game: GameModule, deck: Deck, extra: Extra = {}): string {
  const fields = Object.entries({ ...deck, ...extra }).map(([name, value]) => [name, String(value)]);
  return `${overviewAddress(game)}?${new URLSearchParams(fields)}`;
}

/** Null if the query names no deck. */
export function askedIn(query: string): { deck: Deck; extra: Extra } | null {
  const fields = new URLSearchParams(query);
  const [kind, deck] = [fields.get("kind"), DECKS.find((known) => known === fields.get("deck"))];
  const extra: Extra = {};
  for (const name of ["newCards", "missedBefore"] as const) {
    const value = Number(fields.get(name));
    if (value > 0) extra[name] = value;
  }
  if (kind) return { deck: { kind }, extra };
  return deck ? { deck: { deck }, extra } : null;
}
