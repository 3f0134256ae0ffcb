// A game against the computer or on one device. The save is the truth: whatever the player does is stored
// at once, with or without a server, and errands to the server then bring the frames up to it.
import { batch, computed, signal } from "@preact/signals";
import { t } from "../../core/messages";
import {
  type Action,
  actorOf,
  type Frame,
  newRecord,
  type Options,
  resignation,
  type Seat,
} from "../../core/record";
import { choose, Refusal, refusalOnly, step } from "../../core/server/api";
import { serverTrouble } from "../../core/server/patience";
import { logIfFinished } from "../../core/storage/history";
import { notedTime, noteTime } from "../../core/storage/playingTime";
import {
  actionsOf,
  HUMAN,
  including,
  type LocalMode,
  type Names,
  newSave,
  type Save,
  sameRevision,
  unsentOf,
} from "../../core/storage/save";
import { lastLevel } from "../../core/storage/settings";
import { Slot } from "../../core/storage/slot";
import type { Level, Weakness } from "../../core/wire";
import { report, say } from "../../ui/notice";
import { rolled, sending, waitingOn } from "./changes";
import { Clock } from "./clock";
import { type Errand, Runner } from "./errand";
import { currentFrame, cutTo, extended, fetchFrames, knownFrames } from "./frames";
import type { Progress, Session } from "./session";

/** Each table's latest session in this visit. It outlasts the player's leaving, to send what is unsent. */
const latest = new WeakMap<Slot, LocalSession>();

export class LocalSession implements Session {
  readonly progress = signal<Progress | null>(null);
  readonly draft = signal<unknown>(null);
  readonly save = signal<Save | null>(null);
  /** Why Hard has been below its strength in this game, if it has. */
  readonly weakness = signal<Weakness | null>(null);
  /** The position whose roll the player has been asked to enter. */
  readonly awaitsDice = signal<Frame | null>(null);
  /** An action on its way into the save. */
  private readonly storing = signal<{ move?: unknown } | null>(null);
  private readonly current = computed(
    () => this.save.value && currentFrame(this.progress.value, this.save.value),
  );
  readonly pending = computed((): { move?: unknown } | null => {
    const [action] = this.save.value ? unsentOf(this.save.value) : [];
    if (action?.type === "move") return action;
    return this.storing.value ?? (action || !this.current.value ? {} : null);
  });
  private readonly waitsForServer = computed(() => {
    const actor = this.current.value ? actorOf(this.current.value) : null;
    return !!this.pending.value || (!!serverTrouble.value && actor !== null && !this.controls(actor));
  });
  /** What this table showed when it was last left, so that coming back to it needs no server. */
  private readonly shownBefore: Progress | null;
  private readonly slot: Slot;
  private readonly clock: Clock;
  private readonly errands = new Runner(() => this.drive());
  private queue = Promise.resolve();

  constructor(
    private readonly game: string,
    readonly mode: LocalMode,
    private readonly firstOptions: Options,
    readonly closed: AbortSignal,
    private readonly usesOwnDice: () => boolean,
  ) {
    this.slot = Slot.of(game, mode);
    this.clock = new Clock(() => this.storeTime(), closed, this.waitsForServer);
    const before = latest.get(this.slot);
    latest.set(this.slot, this);
    before?.drive();
    this.shownBefore = before?.progress.value ?? before?.shownBefore ?? null;
    const refresh = () => this.enqueue(() => this.load());
    this.slot.watch(refresh, closed);
    // A tab that was frozen has missed the others' news.
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: closed });
    closed.addEventListener("abort", () => this.drive());
    refresh();
  }

  controls(seat: Seat): boolean {
    return this.mode === "local" || seat === HUMAN;
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
    this.inThisPosition((save) => this.commitOrTell(save, { draft }));
  }

  roll(): void {
    this.submit({}, (save, last) =>
      this.asksForDice(last) ? null : this.commitOrTell(save, rolled(save, last)),
    );
  }

  /** Answers `awaitsDice` with a real roll, or leaves this one to the browser. */
  enterDice(values?: number[]): void {
    this.inThisPosition(
      (save, last) => this.commitOrTell(save, rolled(save, last, values)),
      this.awaitsDice.value,
    );
  }

  play(move: unknown): void {
    this.submit({ move }, (save) => this.commitOrTell(save, sending(save, { type: "move", move })));
  }

  resign(seat: Seat): void {
    this.withSave((save) => save.finished || this.commitOrTell(save, sending(save, resignation(seat))));
  }

  /** Where the record would end if the last move made at this device were taken back. */
  get takeBackLength(): number | null {
    const save = this.save.value;
    // A resignation counts even if it is taken back, so it must be sent first.
    if (!save || unsentOf(save).some(({ type }) => type === "end")) return null;
    const actions = actionsOf(save);
    const length = (knownFrames(this.progress.value, save) ?? []).findLastIndex(
      ({ status }, at) =>
        status.kind === "turn" && this.controls(status.seat) && actions[at]?.type === "move",
    );
    return length < 0 ? null : length;
  }

  takeBack(): void {
    this.withSave((save) => {
      const length = this.takeBackLength;
      if (length === null) return;
      this.draft.value = null;
      return this.commitOrTell(save, {
        ...waitingOn(save, []),
        record: cutTo(save.record, length),
        draft: null,
        finished: false,
        aids: including(save.aids, "takeBack"),
      });
    });
  }

  /** True once the save says that a hint was used. */
  async noteHint(): Promise<boolean> {
    const isNoted = () => !!this.save.value?.aids.includes("hint");
    this.inThisPosition((save) => isNoted() || this.commitOrTell(save, { aids: [...save.aids, "hint"] }));
    await this.queue;
    return isNoted();
  }

  change(details: { level: Level } | { names: Names }): void {
    this.withSave((save) => this.commitOrTell(save, details));
  }

  startOver(options: Options, names: Names): void {
    this.withSave(async (seen) => {
      const fresh = newSave(newRecord(this.game, options), seen.level, names);
      // The player agreed to discard this game, not one that another tab has started since.
      const save = await this.slot.update((current) => (current && current.id !== seen.id ? current : fresh));
      this.clock.take();
      this.weakness.value = null;
      this.adopt(save);
    });
  }

  /** Changes to the save run one at a time, and none of them waits for the server. */
  private enqueue(work: () => unknown): Promise<void> {
    const done = this.queue.then(work).then(() => this.drive());
    done.catch(report);
    this.queue = done.catch(() => undefined);
    return this.queue;
  }

  /** With `stop`, the work is dropped if its errand is no longer wanted. */
  private withSave(work: (save: Save) => unknown, stop?: AbortSignal): Promise<void> {
    return this.enqueue(() => !stop?.aborted && this.save.value && work(this.save.value));
  }

  /** Queues work that is dropped if the game has moved on by the time that its turn comes. */
  private inThisPosition(work: (save: Save, last: Frame) => unknown, seen = this.current.value): void {
    this.withSave(
      (save) => seen && seen === this.current.value && !unsentOf(save).length && work(save, seen),
    );
  }

  private submit(pending: { move?: unknown }, work: (save: Save, last: Frame) => unknown): void {
    if (this.pending.value) return;
    this.storing.value = pending;
    this.inThisPosition(work);
    void this.queue.then(() => {
      this.storing.value = null;
    });
  }

  private asksForDice(last: Frame): boolean {
    if (this.usesOwnDice()) this.awaitsDice.value = last;
    return this.awaitsDice.value === last;
  }

  private drive(): void {
    const save = this.save.value;
    const goesOn =
      save && (!this.closed.aborted || (latest.get(this.slot) === this && unsentOf(save).length));
    this.errands.want(goesOn ? this.errandFor(save) : null);
  }

  private errandFor(save: Save): Errand | null {
    const about = (detail: unknown, run: Errand["run"]) => ({
      key: JSON.stringify([save.id, save.record, detail]),
      run,
    });
    const last = this.current.value;
    if (!last) return about("frames", (stop) => this.catchUp(save, stop));
    const [action] = unsentOf(save);
    if (action) return about(action, (stop) => this.send(last, action, stop));
    const actor = actorOf(last);
    if (last.status.kind === "over" || (actor !== null && this.controls(actor))) return null;
    if (last.status.kind === "turn") return about(save.level, (stop) => this.think(last, save.level, stop));
    if (this.asksForDice(last)) return null;
    return about("roll", (stop) => this.withSave((now) => this.commit(now, rolled(now, last)), stop));
  }

  /** A save that the rules refuse is set aside. */
  private async catchUp(found: Save, stop: AbortSignal): Promise<void> {
    const frames = await fetchFrames(this.progress.value, found, stop).catch(refusalOnly);
    await this.withSave(async (save) => {
      if (!(frames instanceof Refusal)) return this.show(save, frames);
      const replace = (current = save) => (sameRevision(current, save) ? this.firstSave({}) : current);
      this.adopt(await this.slot.update(replace, { setAside: true }));
    }, stop);
  }

  private async send(last: Frame, action: Action, stop: AbortSignal): Promise<void> {
    const frame = await step(this.game, last, action, stop).catch(refusalOnly);
    await this.withSave((save) => {
      const rest = unsentOf(save).slice(1);
      if (frame instanceof Refusal) {
        report(frame);
        return this.commit(save, waitingOn(save, rest));
      }
      const record = extended(save.record, action);
      const over = frame.status.kind === "over";
      const ending = over && { finished: true, finishedAt: Date.now() };
      const changes = { ...waitingOn({ record }, over ? [] : rest), record, draft: null, ...ending };
      return this.commit(save, changes, [...(this.progress.value?.frames ?? []), frame]);
    }, stop);
  }

  private async think(about: Frame, level: Level, stop: AbortSignal): Promise<void> {
    const { move, weakness } = await choose(this.game, about, level, stop);
    if (weakness && level === "hard") this.weakness.value = weakness;
    await this.withSave(
      (save) =>
        this.commit(save, {
          ...sending(save, { type: "move", move }),
          levelsUsed: including(save.levelsUsed, level),
        }),
      stop,
    );
  }

  /** False if another tab got there first, whose save is then taken up. */
  private async commit(base: Save, changes: Partial<Save>, frames?: Frame[]): Promise<boolean> {
    const played = this.clock.take();
    let accepted = false;
    const save = await this.slot.update((current = base) => {
      accepted = sameRevision(current, base);
      const playedMs = current.playedMs + (base.finished ? 0 : played);
      return accepted ? { ...current, playedMs, ...changes, revision: base.revision + 1 } : current;
    });
    if (accepted) this.show(save, frames);
    else this.adopt(save);
    return accepted;
  }

  private async commitOrTell(base: Save, changes: Partial<Save>): Promise<void> {
    if (!(await this.commit(base, changes))) say(t("play.otherTab"));
  }

  private async load(): Promise<void> {
    const save = await this.slot.update((current) => current ?? this.save.value ?? this.firstSave());
    if (!sameRevision(save, this.save.value ?? undefined)) this.adopt(save);
  }

  private firstSave(options = this.firstOptions): Save {
    return newSave(newRecord(this.game, options), lastLevel(this.game), ["", ""]);
  }

  /** Takes up a save that is not a change of this table's to the last one. */
  private adopt(save: Save): void {
    const frames = knownFrames(this.progress.value ?? this.shownBefore, save);
    batch(() => {
      this.show(save, frames);
      if (frames) this.draft.value = save.draft;
    });
    if (this.slot.wasSetAside) say(t("trouble.setAside"));
    this.slot.wasSetAside = false;
  }

  private show(save: Save, frames = knownFrames(this.progress.value, save)): void {
    if (frames) this.log(save, frames);
    batch(() => {
      this.save.value = save;
      if (!frames || frames === this.progress.value?.frames) return;
      this.progress.value = { id: save.id, record: save.record, frames };
      this.draft.value = save.draft;
    });
  }

  private log({ id, record, names, playedMs, aids, ...save }: Save, frames: Frame[]): void {
    const { mode } = this;
    const you = mode === "computer" ? HUMAN : null;
    // A game can end before the computer has moved.
    const levelsUsed = mode === "computer" && !save.levelsUsed.length ? [save.level] : save.levelsUsed;
    const finishedAt = save.finishedAt ?? Date.now();
    logIfFinished({ id, mode, record, you, names, finishedAt, playedMs, levelsUsed, aids }, frames);
  }

  private storeTime(): void {
    const seen = this.save.value;
    if (!seen || seen.finished) return;
    const playedMs = Math.max(seen.playedMs, notedTime(seen.id)) + this.clock.take();
    noteTime(seen.id, playedMs);
    this.save.value = { ...seen, playedMs };
    void this.slot.update((current = seen) =>
      sameRevision(current, seen) ? { ...current, playedMs } : current,
    );
  }
}
