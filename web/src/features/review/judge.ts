// Asks the server to judge a game's moves, and remembers the verdicts for the visit.
import { signal } from "@preact/signals";
import { referee } from "../../core/referee";
import { Refusal } from "../../core/server/api";
import type { ReviewRequest, Verdict } from "../../core/wire";

const AT_ONCE = 2;

const known = new Map<string, Verdict>();
const keyOf = (game: string, { state, move }: ReviewRequest) => JSON.stringify([game, state, move]);

export async function judge(game: string, request: ReviewRequest, stop: AbortSignal): Promise<Verdict> {
  const key = keyOf(game, request);
  const verdict = known.get(key) ?? (await referee.review(game, request, request.move, stop));
  known.set(key, verdict);
  return verdict;
}

export class Review {
  /** One for each request, once it has come. */
  readonly verdicts = signal<(Verdict | undefined)[]>([]);
  readonly stopped = signal(false);
  /** The code of the refusal that stopped the review, if one did. */
  readonly refusal = signal<string | null>(null);
  private readonly asking = new Set<number>();

  /** A request is null at a place with no move. */
  constructor(
    private readonly game: string,
    private readonly requests: (ReviewRequest | null)[],
    /** The place that the player is looking at, which is judged next. */
    public watched: number,
    private readonly closed: AbortSignal,
  ) {
    this.verdicts.value = requests.map((request) => (request ? known.get(keyOf(game, request)) : undefined));
    this.askMore();
  }

  get total(): number {
    return this.requests.filter(Boolean).length;
  }

  get judged(): number {
    return this.verdicts.value.filter(Boolean).length;
  }

  get done(): boolean {
    return this.judged === this.total;
  }

  stop(): void {
    this.stopped.value = true;
  }

  resume(): void {
    this.stopped.value = false;
    this.refusal.value = null;
    this.askMore();
  }

  /** From the end backward, because what a solver learns of late positions shortens its work on earlier ones. */
  private askMore(): void {
    for (const at of [this.watched, ...[...this.requests.keys()].reverse()]) {
      if (this.asking.size >= AT_ONCE || this.stopped.peek() || this.closed.aborted) return;
      const request = this.requests[at];
      if (request && !this.verdicts.peek()[at] && !this.asking.has(at)) this.ask(at, request);
    }
  }

  private async ask(at: number, request: ReviewRequest): Promise<void> {
    this.asking.add(at);
    try {
      const verdict = await judge(this.game, request, this.closed);
      this.verdicts.value = this.verdicts.value.with(at, verdict);
    } catch (error) {
      this.stop();
      if (error instanceof Refusal) this.refusal.value = error.code;
      else if (!this.closed.aborted) throw error;
    } finally {
      this.asking.delete(at);
    }
    this.askMore();
  }
}
