// Where a local game is kept: its slot in this browser, with the playing time, and the log once it is over.
import type { ReadonlySignal } from "@preact/signals";
import { t } from "../../core/messages";
import { isOver, newRecord, type Options } from "../../core/record";
import { logIfFinished } from "../../core/storage/history";
import { notedTime, noteTime } from "../../core/storage/playingTime";
import { HUMAN, type LocalMode, newSave, type Save, sameRevision } from "../../core/storage/save";
import { placeOf } from "../../core/storage/series";
import { lastLevel } from "../../core/storage/settings";
import { type Replace, Slot } from "../../core/storage/slot";
import type { Frame } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { throwsIn } from "../../table/contract/throws";
import { Clock } from "../../table/session/clock";
import type { SavePlace } from "../../table/session/setup";
import { say } from "../../ui/notice";

export class BrowserSave implements SavePlace {
  readonly slot: Slot;
  private clock: Clock | undefined;
  private last: Save | undefined;

  constructor(
    private readonly game: GameModule,
    private readonly mode: LocalMode,
  ) {
    this.slot = Slot.of(game.name, mode);
  }

  startClock(closed: AbortSignal, heldUp: ReadonlySignal<boolean>): void {
    this.clock = new Clock(() => this.storeTime(), closed, heldUp);
  }

  firstSave(options: Options): Save {
    return newSave(newRecord(this.game.name, options), lastLevel(this.game.name), ["", ""]);
  }

  /** Each change takes along the time played since the last. */
  async update(replace: Replace, how?: { setAside: boolean }): Promise<Save> {
    // A slot that fails to store runs the change a second time.
    let played: number | undefined;
    this.last = await this.slot.update((current) => {
      const next = replace(current);
      if (next === current) return next;
      played ??= this.clock?.take() ?? 0;
      const before = current ?? this.last;
      return next.id === before?.id && !before.finished
        ? { ...next, playedMs: next.playedMs + played }
        : next;
    }, how);
    if (this.slot.wasSetAside) say(t("trouble.setAside"));
    this.slot.wasSetAside = false;
    return this.last;
  }

  setAside(refused: Save): Promise<Save> {
    const replace = (current = refused) => (sameRevision(current, refused) ? this.firstSave({}) : current);
    return this.update(replace, { setAside: true });
  }

  confirmed({ id, record, names, playedMs, aids, ...save }: Save, frames: Frame[]): void {
    if (!isOver({ frames })) return;
    const { mode } = this;
    const you = mode === "computer" ? HUMAN : null;
    // A game can end before the computer has moved.
    const levelsUsed = mode === "computer" && !save.levelsUsed.length ? [save.level] : save.levelsUsed;
    const finishedAt = save.finishedAt ?? Date.now();
    const throws = throwsIn(this.game, record, frames);
    const details = { id, mode, record, you, names, finishedAt, playedMs, levelsUsed, aids };
    logIfFinished({ ...details, place: placeOf({ id, ...save }), ...(throws && { throws }) }, frames);
  }

  private storeTime(): void {
    const seen = this.last;
    if (!seen || seen.finished) return;
    const playedMs = Math.max(seen.playedMs, notedTime(seen.id)) + (this.clock?.take() ?? 0);
    noteTime(seen.id, playedMs);
    this.last = { ...seen, playedMs };
    void this.slot.update((current = seen) =>
      sameRevision(current, seen) ? { ...current, playedMs } : current,
    );
  }
}
