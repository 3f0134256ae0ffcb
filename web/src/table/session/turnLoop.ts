// The turn loop of every game outside a room. The save is the truth: whatever the player does is stored at
// once, and the loop then works out from the save alone what to ask of the referee or the opponent.
import { batch, computed, signal } from "@preact/signals";
import { t } from "../../core/messages";
import { actorOf, resignation } from "../../core/record";
import { Refusal, refusalOnly } from "../../core/server/api";
import { including, type Save, sameRevision, unsentOf } from "../../core/storage/save";
import type { Replace } from "../../core/storage/slot";
import type { Action, Frame, Seat } from "../../core/wire";
import { report, say } from "../../ui/notice";
import { judged, rolled, sending, waitingOn } from "./changes";
import { currentFrame, fetchFrames, knownFrames } from "./frames";
import type { Progress, Session } from "./session";
import type { LoopSetup, Opponent } from "./setup";
import { type Task, TaskRunner } from "./task";

/** What to change in a save, if anything. */
type Changes = Partial<Save> | null;

export class TurnLoop implements Session {
  readonly closed: AbortSignal;
  readonly save = signal<Save | null>(null);
  readonly progress = signal<Progress | null>(null);
  readonly draft = signal<unknown>(null);
  /** The frame to play on from, once the frames have caught up with the save. */
  readonly current = computed(() => this.save.value && currentFrame(this.progress.value, this.save.value));
  readonly pending = computed((): { move?: unknown } | null => {
    const [action] = this.save.value ? unsentOf(this.save.value) : [];
    if (action?.type === "move") return action;
    return this.storing.value ?? this.withheld.value ?? (action || !this.current.value ? {} : null);
  });
  /** While the tutor watches a turn, the player's move goes to it first. */
  vet: ((move: unknown) => void) | null = null;
  /** The move that the tutor is holding back, and what the player is told of that. */
  readonly withheld = signal<{ move?: unknown; why?: string } | null>(null);
  /** An action on its way into the save. */
  private readonly storing = signal<{ move?: unknown } | null>(null);
  private readonly tasks = new TaskRunner(() => this.advance());
  private queue = Promise.resolve();
  private stopped = false;

  constructor(private readonly setup: LoopSetup) {
    this.closed = setup.closed;
    this.closed.addEventListener("abort", () => this.advance());
  }

  /** The latest frames, which another loop on the same game can start from. */
  get known(): Progress | null {
    return this.progress.value ?? this.setup.known();
  }

  controls(seat: Seat): boolean {
    return seat !== this.setup.opponent?.seat;
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
    void this.changeInPosition(() => ({ draft }));
  }

  roll(): void {
    this.submit({}, (save, last) => (this.setup.holdsRoll?.(last) ? null : rolled(save, last)));
  }

  play(move: unknown, sure?: boolean): void {
    if (this.vet && !sure && !this.pending.value) this.vet(move);
    else this.submit({ move }, (save) => sending(save, { type: "move", move }));
  }

  resign(seat: Seat, points?: number): void {
    this.interrupt(points ? { type: "offer", seat, points } : resignation(seat));
  }

  /** An action that need not wait for its player's turn. */
  interrupt(action: Action): void {
    void this.change((save) => (save.finished ? null : sending(save, action)));
  }

  /** Stores a change that the player has made, or tells them that another tab got there first. */
  change(work: (save: Save) => Changes): Promise<void> {
    return this.withSave(async (save) => {
      const changes = work(save);
      if (changes && !(await this.commit(save, changes))) say(t("play.otherTab"));
    });
  }

  /** A change that is dropped if the game has moved on from `seen` by the time that its turn comes. */
  changeInPosition(work: (save: Save, last: Frame) => Changes, seen = this.current.value): Promise<void> {
    return this.change((save) =>
      seen && seen === this.current.value && !unsentOf(save).length ? work(save, seen) : null,
    );
  }

  /** Plays on from whatever the place holds after `replace`. */
  load(replace: Replace): void {
    void this.enqueue(async () => {
      const save = await this.setup.place.update(replace);
      if (!sameRevision(save, this.save.value ?? undefined)) this.takeUp(save);
    });
  }

  /** Plays on from a save that is not this loop's own change to the last one. */
  takeUp(save: Save): void {
    const frames = knownFrames(this.known, save);
    batch(() => {
      this.show(save, frames);
      if (frames) this.draft.value = save.draft;
    });
    this.advance();
  }

  /** Asks nothing more, not even about what is unsent. */
  stop(): void {
    this.stopped = true;
    this.advance();
  }

  private submit(pending: { move?: unknown }, work: (save: Save, last: Frame) => Changes): void {
    if (this.pending.value) return;
    this.storing.value = pending;
    void this.changeInPosition(work).then(() => {
      this.storing.value = null;
    });
  }

  private advance(): void {
    const save = this.save.value;
    const goesOn = save && !this.stopped && (!this.closed.aborted || unsentOf(save).length);
    this.tasks.want(goesOn ? this.nextTask(save) : null);
  }

  private nextTask(save: Save): Task | null {
    const task = (about: unknown, run: Task["run"]) => ({
      key: JSON.stringify([save.id, save.record, about]),
      run,
    });
    const last = this.current.value;
    if (!last) return task("frames", (stop) => this.catchUp(save, stop));
    const [action] = unsentOf(save);
    if (action) return task(action, (stop) => this.send(save, last, action, stop));

    const { opponent, holdsRoll } = this.setup;
    const actor = actorOf(last);
    if (last.status.kind === "over" || (actor !== null && this.controls(actor))) return null;
    if (opponent?.waits?.(this.frames)) return null;
    if (last.status.kind === "turn")
      return opponent && task(save.level, (stop) => this.think(opponent, save, stop));
    if (holdsRoll?.(last)) return null;
    return task("roll", (stop) => this.withSave((now) => this.commit(now, rolled(now, last)), stop));
  }

  private async catchUp(found: Save, stop: AbortSignal): Promise<void> {
    const { referee, place } = this.setup;
    const frames = await fetchFrames(referee, this.progress.value, found, stop).catch(refusalOnly);
    if (frames instanceof Refusal && !place.setAside) throw frames;
    await this.withSave(async (save) => {
      if (!(frames instanceof Refusal)) this.show(save, frames);
      else if (place.setAside) this.takeUp(await place.setAside(save));
    }, stop);
  }

  private async send({ record }: Save, last: Frame, action: Action, stop: AbortSignal): Promise<void> {
    const frame = await this.setup.referee.step(record.game, last, action, stop).catch(refusalOnly);
    await this.withSave((save) => {
      if (!(frame instanceof Refusal))
        return this.commit(save, judged(save, action, frame), [...this.frames, frame]);
      report(frame);
      return this.commit(save, waitingOn(save, unsentOf(save).slice(1)));
    }, stop);
  }

  private async think(opponent: Opponent, { level }: Save, stop: AbortSignal): Promise<void> {
    const { move, resigns, aid } = await opponent.move(this.frames, level, stop);
    const action: Action = resigns
      ? { type: "offer", seat: opponent.seat, points: resigns }
      : { type: "move", move };
    await this.withSave((save) => {
      const levelsUsed = including(save.levelsUsed, level);
      const aids = aid ? including(save.aids, aid) : save.aids;
      return this.commit(save, { ...sending(save, action), levelsUsed, aids });
    }, stop);
  }

  private get frames(): Frame[] {
    return this.progress.value?.frames ?? [];
  }

  /** Changes to the save run one at a time, and none of them waits for the referee. */
  private enqueue(work: () => unknown): Promise<void> {
    const done = this.queue.then(work).then(() => this.advance());
    done.catch(report);
    this.queue = done.catch(() => undefined);
    return this.queue;
  }

  /** With `stop`, the work is dropped if its task is no longer wanted. */
  private withSave(work: (save: Save) => unknown, stop?: AbortSignal): Promise<void> {
    return this.enqueue(() => !stop?.aborted && this.save.value && work(this.save.value));
  }

  /** False if another tab got there first, whose save is then taken up. */
  private async commit(base: Save, changes: Partial<Save>, frames?: Frame[]): Promise<boolean> {
    let accepted = false;
    const save = await this.setup.place.update((current = base) => {
      accepted = sameRevision(current, base);
      return accepted ? { ...current, ...changes, revision: base.revision + 1 } : current;
    });
    if (accepted) this.show(save, frames);
    else this.takeUp(save);
    return accepted;
  }

  private show(save: Save, frames = knownFrames(this.progress.value, save)): void {
    if (frames) this.setup.place.confirmed?.(save, frames);
    batch(() => {
      this.save.value = save;
      if (!frames || frames === this.progress.value?.frames) return;
      this.progress.value = { id: save.id, record: save.record, frames };
      this.draft.value = save.draft;
    });
  }
}
