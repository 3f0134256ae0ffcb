// One position's rollout, which can be stopped, taken up again and given more trials.
import { signal } from "@preact/signals";
import { type Rolling, rollOut } from "../../core/referee/analysis";
import { type Frame, type Plan, USUAL_PLAN } from "../../core/wire";

export class Rollout {
  readonly plan = signal<Plan>(USUAL_PLAN);
  readonly latest = signal<Rolling | null>(null);
  readonly running = signal<AbortController | null>(null);
  readonly failed = signal(false);
  /** Null until there is a pace to go by. */
  readonly secondsLeft = signal<number | null>(null);

  constructor(
    private readonly game: string,
    private readonly frame: Frame,
  ) {}

  get trials(): number {
    return this.latest.value?.trials ?? 0;
  }

  /** The games so far are kept if they are among the new plan's. */
  replan(changes: Partial<Plan>): void {
    const [before, plan] = [this.plan.value, { ...this.plan.value, ...changes }];
    if (plan.seed !== before.seed || plan.turns !== before.turns || plan.trials < this.trials)
      this.latest.value = null;
    this.plan.value = plan;
    this.start();
  }

  restart(): void {
    this.latest.value = null;
    this.start();
  }

  start(): void {
    this.stop();
    if (this.trials >= this.plan.value.trials) return;
    const run = new AbortController();
    this.running.value = run;
    this.failed.value = false;
    this.follow(run.signal)
      .catch(() => {
        if (run.signal.aborted) return;
        this.failed.value = true;
        this.latest.value = null;
      })
      .finally(() => this.running.value === run && this.stop());
  }

  stop(): void {
    this.running.value?.abort();
    this.running.value = this.secondsLeft.value = null;
  }

  private async follow(stop: AbortSignal): Promise<void> {
    const plan = this.plan.value;
    // From the first batch on, since that one may have waited for an engine to start.
    let began: { at: number; trials: number } | undefined;
    for await (const batch of rollOut(this.game, this.frame, plan, this.latest.value, stop)) {
      if (stop.aborted) return;
      this.latest.value = batch;
      began ??= { at: performance.now(), trials: batch.trials };
      const [seconds, done] = [(performance.now() - began.at) / 1000, batch.trials - began.trials];
      if (done > 1) this.secondsLeft.value = (seconds / done) * (plan.trials - batch.trials);
    }
  }
}
