// One go at a deck. Each card is dealt from what is stored at that moment, so a reload or another tab loses nothing.
import { signal } from "@preact/signals";
import { isCalledOff } from "../../core/server/patience";
import { type Schedule, storeAnswer } from "../../core/storage/cards";
import type { Frame } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { cardsIn, collectionOf, type Deck } from "./decks";
import { type MarkedTry, marked, type Problem, problemOf } from "./problem";
import { type Extra, standingOf } from "./queue";
import { scheduleAfter } from "./schedule";

export interface Dealt {
  id: string;
  problem: Problem;
  schedule: Schedule | undefined;
  /** With this one. */
  left: number;
}

export interface Answered {
  /** Null if the player asked for the answer. */
  tried: MarkedTry | null;
  due: number;
  /** False if another tab answered first. */
  counted: boolean;
}

export class Sitting {
  /** The card on the table; "done" once there is none to ask. */
  readonly shown = signal<{ dealt: Dealt; answered?: Answered } | "done" | null>(null);
  /** What stopped the sitting, if anything did. */
  readonly failure = signal<unknown>(null);
  readonly score = { right: 0, graded: 0 };
  private readonly passedOver = new Set<string>();
  private busy = false;

  constructor(
    private readonly game: GameModule,
    private readonly deck: Deck,
    private readonly extra: Extra,
    private readonly closed: AbortSignal,
  ) {
    this.next();
  }

  /** A card that has not been answered is left for another sitting. */
  next(): void {
    void this.alone(async () => {
      const { open } = this;
      if (open) this.passedOver.add(open.id);
      const dealt = await this.deal();
      this.shown.value = dealt ? { dealt } : "done";
    });
  }

  answer(move: unknown, after: Frame): void {
    this.settle(({ problem }) => marked(problem, move, after, this.closed));
  }

  giveUp(): void {
    this.settle(async () => null);
  }

  private get open(): Dealt | null {
    const shown = this.shown.peek();
    return shown && shown !== "done" && !shown.answered ? shown.dealt : null;
  }

  private async deal(): Promise<Dealt | null> {
    const { drills, cards, schedules } = await collectionOf(this.game);
    for (;;) {
      const inPlay = cardsIn(this.deck, cards).filter(({ id }) => !this.passedOver.has(id));
      const { queue } = standingOf(inPlay, schedules, Date.now(), this.extra);
      const [card] = queue;
      if (!card) return null;
      const { id } = card;
      const problem = await problemOf(this.game, drills, card, this.closed);
      if (problem) return { id, problem, schedule: schedules.get(id), left: queue.length };
      this.passedOver.add(id);
    }
  }

  /** The answer is shown only once the grade is stored. */
  private settle(judge: (dealt: Dealt) => Promise<MarkedTry | null>): void {
    void this.alone(async () => {
      const dealt = this.open;
      if (!dealt) return;
      const tried = await judge(dealt);
      const right = tried ? tried.right : false;
      const next = scheduleAfter(dealt.id, dealt.schedule, right, Date.now());
      const stored = await storeAnswer(dealt.schedule, next);
      const counted = stored === next;
      if (counted && right !== null) this.score.graded++;
      if (counted && right) this.score.right++;
      this.shown.value = { dealt, answered: { tried, due: stored.due, counted } };
    });
  }

  /** A second tap does nothing while the first is at work. */
  private async alone(work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    try {
      await work();
    } catch (error) {
      if (!isCalledOff(error)) this.failure.value = error;
    } finally {
      this.busy = false;
    }
  }
}
