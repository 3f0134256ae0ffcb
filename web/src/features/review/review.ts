// Has the referee judge a game's moves.
import { signal } from "@preact/signals";
import { referee } from "../../core/referee";
import { Refusal } from "../../core/server/api";
import type { ReviewAnswer, ReviewRequest, Verdict } from "../../core/wire";

const AT_ONCE = 2;

/** One engine's verdicts, each at its request's place. The two engines' figures do not compare, so none are mixed. */
export interface Findings {
  /** Empty until the first verdict has come. */
  engine: string;
  onDevice: boolean;
  verdicts: (Verdict | undefined)[];
}

export type AskVerdict = (
  game: string,
  request: ReviewRequest,
  onDevice: boolean,
  stop: AbortSignal,
) => Promise<ReviewAnswer & { here: boolean }>;

/** Where the server has no engine, this device judges even unasked. */
export const askVerdict: AskVerdict = (game, request, onDevice, stop) =>
  referee.review(game, request, request.move, onDevice ? "device" : "server", stop);

export const noFindings = (onDevice: boolean): Findings => ({ engine: "", onDevice, verdicts: [] });

export class Review {
  readonly findings = signal(noFindings(false));
  readonly stopped = signal(false);
  /** The code of the refusal that stopped the review, if one did. */
  readonly refusal = signal<string | null>(null);
  /** False once the server has proved to have no engine. */
  hasChoice = true;
  /** The place that the player is looking at, which is judged next. */
  watched = 0;
  private asking = new Set<number>();
  /** Aborts when another engine takes over. */
  private round = new AbortController();
  /** The findings are from an earlier visit, and the engine may have changed since. */
  private resumed = true;

  /** A request is null at a place with no move. Nothing is asked before `resume`. */
  constructor(
    private readonly game: string,
    private readonly requests: (ReviewRequest | null)[],
    found: Findings,
    private readonly closed: AbortSignal,
    private readonly askOne = askVerdict,
  ) {
    closed.addEventListener("abort", () => this.round.abort());
    this.findings.value = found;
  }

  get verdicts(): Findings["verdicts"] {
    return this.findings.value.verdicts;
  }

  get onDevice(): boolean {
    return this.findings.value.onDevice;
  }

  get total(): number {
    return this.requests.filter(Boolean).length;
  }

  get judged(): number {
    return this.verdicts.filter(Boolean).length;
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

  /** Begins anew. */
  judgeOn(device: boolean): void {
    this.round.abort();
    this.round = new AbortController();
    this.asking = new Set();
    this.resumed = false;
    this.findings.value = noFindings(device);
    this.resume();
  }

  /** From the end backward, because what a solver learns of late positions shortens its work on earlier ones. */
  private askMore(): void {
    for (const at of [this.watched, ...[...this.requests.keys()].reverse()]) {
      if (this.asking.size >= AT_ONCE || this.stopped.peek() || this.closed.aborted) return;
      const request = this.requests[at];
      if (request && !this.findings.peek().verdicts[at] && !this.asking.has(at)) this.ask(at, request);
    }
  }

  private add(at: number, { verdict, engine }: ReviewAnswer, onDevice: boolean): void {
    const found = this.findings.peek();
    if (onDevice !== found.onDevice) {
      this.hasChoice = !onDevice;
      this.judgeOn(onDevice);
    }
    const isOutdated = onDevice !== found.onDevice || (this.resumed && engine !== found.engine);
    const verdicts = isOutdated ? [] : [...found.verdicts];
    verdicts[at] = verdict;
    this.resumed = false;
    this.findings.value = { engine, onDevice, verdicts };
  }

  private async ask(at: number, request: ReviewRequest): Promise<void> {
    const { asking, round } = this;
    asking.add(at);
    try {
      const answer = await this.askOne(this.game, request, this.findings.peek().onDevice, round.signal);
      if (round.signal.aborted) return;
      this.add(at, answer, answer.here);
    } catch (error) {
      if (round.signal.aborted) return;
      if (error instanceof Refusal) this.refusal.value = error.code;
      this.stop();
      if (!(error instanceof Refusal)) throw error;
    } finally {
      asking.delete(at);
    }
    this.askMore();
  }
}
