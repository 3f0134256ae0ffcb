// A position to try moves in. Each attempt is a turn loop of its own, and nothing is kept or counted.
import { batch, signal } from "@preact/signals";
import { lastFrame, other } from "../../core/record";
import { referee } from "../../core/referee";
import { newSave, type Save } from "../../core/storage/save";
import type { Action, Frame, GameRecord, Seat } from "../../core/wire";
import type { Opponent, SavePlace } from "../../table/session/setup";
import { TurnLoop } from "../../table/session/turnLoop";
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

const lineOf = ({ record }: Exercise, frames: Frame[]): Frame[] => frames.slice(record.actions.length);

function opponentIn(exercise: Exercise): Opponent {
  const replyTo = (frames: Frame[]) => exercise.reply(lineOf(exercise, frames));
  return {
    seat: other(exercise.seat),
    waits: (frames) => !replyTo(frames),
    async move(frames, level, stop) {
      const reply = replyTo(frames);
      if (reply && reply !== "hard") return reply;
      return referee.choose(exercise.record.game, lastFrame(frames), level, stop);
    },
  };
}

function inMemory(first: Save): SavePlace {
  let save = first;
  return {
    async update(replace) {
      save = replace(save);
      return save;
    },
  };
}

export class Practice {
  /** `start` has the frames of the exercise's record. */
  readonly attempt = signal<{ exercise: Exercise; start: Frame[]; loop: TurnLoop } | null>(null);
  /** Aborts when another attempt begins, so that no late answer lands in it. */
  private opening = new AbortController();

  /** `start` has the frames of the exercise's record, if they are known already. */
  constructor(
    exercise: Exercise,
    readonly closed: AbortSignal,
    start?: Frame[],
  ) {
    closed.addEventListener("abort", () => this.callOff());
    if (start) this.begin(exercise, start);
    else this.open(exercise);
  }

  /** The position, and each frame since. */
  get line(): Frame[] {
    const attempt = this.attempt.value;
    return attempt ? lineOf(attempt.exercise, attempt.loop.progress.value?.frames ?? []) : [];
  }

  /** The first action from the position, once the referee has allowed it. */
  get firstAction(): Action | undefined {
    const attempt = this.attempt.value;
    return attempt?.loop.progress.value?.record.actions[attempt.exercise.record.actions.length];
  }

  /** The last exercise stays on the board until this one is ready, and then `opened` is called. */
  open(exercise: Exercise, opened?: () => void): void {
    this.callOff();
    const show = (start: Frame[]) =>
      batch(() => {
        this.begin(exercise, start);
        opened?.();
      });
    referee.replay(exercise.record, this.opening.signal).then(show, report);
  }

  restart(): void {
    const attempt = this.attempt.value;
    if (attempt) this.begin(attempt.exercise, attempt.start);
  }

  private begin(exercise: Exercise, start: Frame[]): void {
    this.callOff();
    say(null);
    const { record } = exercise;
    const save = newSave(record, "hard", ["", ""]);
    const loop = new TurnLoop({
      referee,
      place: inMemory(save),
      opponent: opponentIn(exercise),
      closed: this.closed,
      known: () => ({ id: save.id, record, frames: start }),
    });
    loop.takeUp(save);
    this.attempt.value = { exercise, start, loop };
  }

  private callOff(): void {
    this.opening.abort();
    this.opening = new AbortController();
    this.attempt.value?.loop.stop();
  }
}
