// A position to try moves in. The server's rules judge them, and nothing is saved or counted.
import { batch, signal } from "@preact/signals";
import { drawValues } from "../../core/random";
import { type Action, actorOf, type Frame, type GameRecord, type Seat } from "../../core/record";
import { choose, replay, step } from "../../core/server/api";
import type { Progress, Session } from "../../table/session/session";
import { report, say } from "../../ui/notice";

/** What the other side does on its turn: a given move, Hard's own, or nothing. */
export type Reply = { move: unknown } | "hard" | null;

export interface Exercise {
  /** The game up to the position. */
  record: GameRecord;
  seat: Seat;
  /** `line` is the position, and each frame since. */
  reply(line: Frame[]): Reply;
}

let attempts = 0;

export class PracticeSession implements Session {
  readonly progress = signal<Progress | null>(null);
  readonly draft = signal<unknown>(null);
  readonly pending = signal<{ move?: unknown } | null>(null);
  private exercise: Exercise;
  private start: Frame[] = [];
  /** Aborts when another attempt begins, so that no late answer lands in it. */
  private attempt = new AbortController();

  constructor(
    exercise: Exercise,
    readonly closed: AbortSignal,
  ) {
    this.exercise = exercise;
    closed.addEventListener("abort", () => this.attempt.abort());
    this.open(exercise);
  }

  /** The position, and each frame since. */
  get line(): Frame[] {
    return this.progress.value?.frames.slice(this.start.length - 1) ?? [];
  }

  /** The last exercise stays on the board until this one is ready, and then `opened` is called. */
  open(exercise: Exercise, opened?: () => void): void {
    const show = (frames: Frame[]) =>
      batch(() => {
        this.exercise = exercise;
        this.start = frames;
        this.restart();
        opened?.();
      });
    replay(exercise.record, this.newAttempt()).then(show, report);
  }

  restart(): void {
    const stop = this.newAttempt();
    say(null);
    this.show({ id: `practice-${attempts++}`, record: this.exercise.record, frames: this.start });
    this.answer(stop).catch(report);
  }

  controls(seat: Seat): boolean {
    return seat === this.exercise.seat;
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
  }

  roll(): void {
    const status = this.line.at(-1)?.status;
    if (status?.kind === "draw") this.submit({}, { type: "chance", values: drawValues(status) });
  }

  play(move: unknown): void {
    this.submit({ move }, { type: "move", move });
  }

  /** There is no game to give up, so giving up is starting over. */
  resign(): void {
    this.restart();
  }

  private newAttempt(): AbortSignal {
    this.attempt.abort();
    this.attempt = new AbortController();
    return this.attempt.signal;
  }

  private submit(pending: { move?: unknown }, action: Action): void {
    if (this.pending.value) return;
    const stop = this.attempt.signal;
    this.pending.value = pending;
    this.act(action, stop).catch((error: unknown) => {
      if (!stop.aborted) this.pending.value = null;
      report(error);
    });
  }

  private async act(action: Action, stop: AbortSignal): Promise<void> {
    const before = this.progress.value;
    if (!before) return;
    const { id, record, frames } = before;
    const frame = await step(record.game, frames.at(-1) as Frame, action, stop);
    this.show({
      id,
      record: { ...record, actions: [...record.actions, action] },
      frames: [...frames, frame],
    });
    await this.answer(stop);
  }

  private async answer(stop: AbortSignal): Promise<void> {
    const last = this.line.at(-1) as Frame;
    if (last.status.kind === "over" || actorOf(last) === this.exercise.seat) return;
    const reply = this.exercise.reply(this.line);
    if (!reply) return;
    if (last.status.kind === "draw")
      return this.act({ type: "chance", values: drawValues(last.status) }, stop);
    const { move } = reply === "hard" ? await choose(this.exercise.record.game, last, "hard", stop) : reply;
    await this.act({ type: "move", move }, stop);
  }

  private show(progress: Progress): void {
    batch(() => {
      this.progress.value = progress;
      this.draft.value = null;
      this.pending.value = null;
    });
  }
}
