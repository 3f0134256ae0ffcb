// A game against the computer or on one device. The save is the truth, and the frames follow it.
import { batch, signal } from "@preact/signals";
import { choose, Refusal, replay, step } from "../api";
import { t } from "../messages";
import { drawValues } from "../random";
import {
  type Action,
  actorOf,
  type Frame,
  type GameRecord,
  newRecord,
  type Options,
  resignation,
  type Seat,
  sameJson,
} from "../record";
import { logIfFinished } from "../storage/history";
import { including, type LocalMode, type Names, newSave, type Save, sameRevision } from "../storage/save";
import { lastLevel } from "../storage/settings";
import { Slot } from "../storage/slot";
import type { Level } from "../wire";
import { Clock } from "./clock";
import { report, say } from "./notice";
import type { Progress, Session } from "./session";

export const HUMAN: Seat = 0;

/** The game as one piece of work found it. */
interface Moment {
  save: Save;
  frames: Frame[];
  last: Frame;
}

export class LocalSession implements Session {
  readonly progress = signal<Progress | null>(null);
  readonly draft = signal<unknown>(null);
  readonly pending = signal<{ move?: unknown } | null>(null);
  readonly save = signal<Save | null>(null);
  readonly weakened = signal(false);
  /** The position whose roll the player has been asked to enter. */
  readonly awaitsDice = signal<Frame | null>(null);
  private readonly slot: Slot;
  private readonly clock: Clock;
  private queue = Promise.resolve();
  private thinkingAbout: Frame | null = null;

  constructor(
    private readonly game: string,
    readonly mode: LocalMode,
    private readonly firstOptions: Options,
    readonly closed: AbortSignal,
    private readonly usesOwnDice: () => boolean,
  ) {
    this.slot = Slot.of(game, mode);
    this.clock = new Clock(() => this.storeTime(), closed);
    const refresh = () => this.enqueue(() => this.load());
    this.slot.watch(refresh, closed);
    // A tab that was frozen has missed the others' news.
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal: closed });
    refresh();
  }

  controls(seat: Seat): boolean {
    return this.mode === "local" || seat === HUMAN;
  }

  setDraft(draft: unknown): void {
    this.draft.value = draft;
    this.inThisPosition(({ save }) => this.commit(save, { draft }));
  }

  roll(): void {
    this.submit({}, (moment) => this.draw(moment));
  }

  /** Answers `awaitsDice` with a real roll, or leaves this one to the browser. */
  enterDice(values?: number[]): void {
    const asked = this.awaitsDice.value;
    if (!asked) return;
    this.inThisPosition((moment) => this.storeRoll(moment, values), asked);
  }

  play(move: unknown): void {
    this.submit({ move }, (moment) => this.act(moment, { type: "move", move }));
  }

  resign(seat: Seat): void {
    this.enqueue(() => this.withMoment((moment) => this.act(moment, resignation(seat))));
  }

  /** Where the record would end if the last move made at this device were taken back. */
  get takeBackLength(): number | null {
    const { record, frames = [] } = this.progress.value ?? {};
    const length = frames.findLastIndex(
      ({ status }, at) =>
        status.kind === "turn" && this.controls(status.seat) && record?.actions[at]?.type === "move",
    );
    return length < 0 ? null : length;
  }

  takeBack(): void {
    this.submit({}, async ({ save }) => {
      const record = {
        ...save.record,
        actions: save.record.actions.slice(0, this.takeBackLength ?? undefined),
      };
      await this.commit(save, {
        record,
        draft: null,
        finished: false,
        aids: including(save.aids, "takeBack"),
      });
    });
  }

  /** True once the save says that a hint was used. */
  async noteHint(): Promise<boolean> {
    const isNoted = () => !!this.save.value?.aids.includes("hint");
    this.inThisPosition(async ({ save }) => isNoted() || this.commit(save, { aids: [...save.aids, "hint"] }));
    await this.queue;
    return isNoted();
  }

  change(details: { level: Level } | { names: Names }): void {
    this.enqueue(() => this.withMoment(({ save }) => this.commit(save, details)));
  }

  startOver(options: Options, names: Names): void {
    this.enqueue(async () => {
      const seen = this.save.value ?? undefined;
      const fresh = newSave(newRecord(this.game, options), seen?.level ?? lastLevel(this.game), names);
      // The player agreed to discard this game, not one that another tab has started since.
      const save = await this.slot.update((current) =>
        current && current.id !== seen?.id ? current : fresh,
      );
      this.clock.take();
      await this.adopt(save);
    });
  }

  /** Work runs one piece at a time, and after each the computer and chance get their turn. */
  private enqueue(work: () => Promise<unknown>): void {
    const done = this.queue.then(work).then(() => this.drive());
    done.catch(report);
    this.queue = done.catch(() => undefined);
  }

  private async withMoment(work: (moment: Moment) => Promise<unknown>): Promise<void> {
    const save = this.save.value;
    const frames = this.progress.value?.frames;
    const last = frames?.at(-1);
    if (save && frames && last) await work({ save, frames, last });
  }

  /** Queues work that is dropped if the game has moved on by the time that its turn comes. */
  private inThisPosition(
    work: (moment: Moment) => Promise<unknown>,
    seen = this.progress.value?.frames.at(-1),
  ) {
    this.enqueue(() => this.withMoment(async (moment) => moment.last === seen && work(moment)));
  }

  private submit(pending: { move?: unknown }, work: (moment: Moment) => Promise<unknown>): void {
    if (this.pending.value) return;
    this.pending.value = pending;
    this.inThisPosition(work);
    void this.queue.then(() => {
      this.pending.value = null;
    });
  }

  private async draw(moment: Moment): Promise<void> {
    if (moment.last.status.kind === "draw" && this.usesOwnDice()) this.awaitsDice.value = moment.last;
    else await this.storeRoll(moment);
  }

  private async storeRoll({ save, last }: Moment, entered?: number[]): Promise<void> {
    if (last.status.kind !== "draw") return;
    // The roll is stored before anything shows it, so no reload or second tab can roll again.
    const record = extended(save.record, { type: "chance", values: entered ?? drawValues(last.status) });
    const aids = entered ? including(save.aids, "ownDice") : save.aids;
    await this.commit(save, { record, draft: null, aids });
  }

  private async act({ save, frames, last }: Moment, action: Action, more: Partial<Save> = {}): Promise<void> {
    const frame = await step(this.game, last, action, this.closed);
    const record = extended(save.record, action);
    const ending = frame.status.kind === "over" && { finished: true, finishedAt: Date.now() };
    await this.commit(save, { ...more, record, draft: null, ...ending }, [...frames, frame]);
  }

  private drive(): void {
    const last = this.progress.value?.frames.at(-1);
    const level = this.save.value?.level;
    if (!last || !level || last.status.kind === "over" || last === this.thinkingAbout) return;
    const actor = actorOf(last);
    if (actor !== null && this.controls(actor)) return;
    this.thinkingAbout = last;
    if (last.status.kind === "draw") this.inThisPosition((moment) => this.draw(moment));
    else this.think(last, level).catch(report);
  }

  /** Runs outside the queue, so that the player can take back or start over while the computer thinks. */
  private async think(about: Frame, level: Level): Promise<void> {
    const { move, weakened } = await choose(this.game, about, level, this.closed);
    this.weakened.value = weakened;
    this.inThisPosition(
      (moment) =>
        this.act(moment, { type: "move", move }, { levelsUsed: including(moment.save.levelsUsed, level) }),
      about,
    );
  }

  private async commit(base: Save, changes: Partial<Save>, frames?: Frame[]): Promise<void> {
    const played = this.clock.take();
    let accepted = false;
    const save = await this.slot.update((current = base) => {
      accepted = sameRevision(current, base);
      return accepted ? { ...withTime(current, played), ...changes, revision: base.revision + 1 } : current;
    });
    if (accepted) return this.show(save, frames ?? (await this.framesFor(save)));
    const actor = this.thinkingAbout === this.progress.value?.frames.at(-1) ? "computer" : "player";
    if (actor === "player") say(t("play.otherTab"));
    await this.adopt(save);
  }

  private async load(): Promise<void> {
    const save = await this.slot.update((current) => current ?? this.save.value ?? this.firstSave());
    if (!sameRevision(save, this.save.value ?? undefined)) await this.adopt(save);
  }

  private firstSave(options = this.firstOptions): Save {
    return newSave(newRecord(this.game, options), lastLevel(this.game), ["", ""]);
  }

  /** Takes up a save that this tab did not write. One that the rules refuse is set aside. */
  private async adopt(found: Save): Promise<void> {
    let save = found;
    const frames = await this.framesFor(found).catch(async (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const replace = (current = found) => (sameRevision(current, found) ? this.firstSave({}) : current);
      save = await this.slot.update(replace, { setAside: true });
      return this.framesFor(save);
    });
    this.thinkingAbout = null;
    batch(() => {
      this.show(save, frames);
      this.draft.value = save.draft;
    });
    if (this.slot.wasSetAside) say(t("trouble.setAside"));
    this.slot.wasSetAside = false;
  }

  private async framesFor({ id, record }: Save): Promise<Frame[]> {
    const known = this.progress.value;
    const last = known?.frames.at(-1);
    const newest = record.actions.at(-1);
    if (known?.id === id && last) {
      if (sameJson(known.record, record)) return known.frames;
      if (newest && sameJson(extended(known.record, newest), record)) {
        return [...known.frames, await step(this.game, last, newest, this.closed)];
      }
    }
    return replay(record, this.closed);
  }

  private log({ id, record, names, playedMs, aids, ...save }: Save, frames: Frame[]): void {
    const { mode } = this;
    const you = mode === "computer" ? HUMAN : null;
    // A game can end before the computer has moved.
    const levelsUsed = mode === "computer" && !save.levelsUsed.length ? [save.level] : save.levelsUsed;
    const finishedAt = save.finishedAt ?? Date.now();
    logIfFinished({ id, mode, record, you, names, finishedAt, playedMs, levelsUsed, aids }, frames);
  }

  private show(save: Save, frames: Frame[]): void {
    this.log(save, frames);
    batch(() => {
      this.save.value = save;
      if (frames === this.progress.value?.frames) return;
      this.progress.value = { id: save.id, record: save.record, frames };
      this.draft.value = save.draft;
    });
  }

  private storeTime(): void {
    const seen = this.save.value;
    const played = this.clock.take();
    if (seen)
      void this.slot.update((current = seen) =>
        current.id === seen.id ? withTime(current, played) : current,
      );
  }
}

const extended = (record: GameRecord, action: Action): GameRecord => ({
  ...record,
  actions: [...record.actions, action],
});

const withTime = (save: Save, played: number): Save =>
  save.finished ? save : { ...save, playedMs: save.playedMs + played };
