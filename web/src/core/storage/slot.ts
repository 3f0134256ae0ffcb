// One save slot. Each change is one transaction, so two tabs cannot overwrite each other's moves.
import { database, storageFailed } from "./database";
import { notedTime } from "./playingTime";
import { type LocalMode, SAVE, type Save, sameRevision } from "./save";

/** Given what the slot holds, the save to put there; the same object to leave it alone. */
export type Replace = (current: Save | undefined) => Save;

const slots = new Map<string, Slot>();

export class Slot {
  /** Set when an unreadable save was moved out of the way, until the player has been told. */
  wasSetAside = false;
  /** What the database held when last seen. */
  private stored: Save | undefined;
  /** Play that the database would not take. It lasts as long as the page, and is stored when that works again. */
  private unstored: Save | undefined;
  private channel: BroadcastChannel | undefined;

  private constructor(
    readonly game: string,
    readonly key: string,
  ) {}

  static of(game: string, mode: LocalMode): Slot {
    const key = `${game}/${mode}`;
    const slot = slots.get(key) ?? new Slot(game, key);
    slots.set(key, slot);
    return slot;
  }

  async peek(): Promise<Save | undefined> {
    try {
      return this.unstored ?? this.readable(await (await database()).get("saves", this.key));
    } catch {
      return this.stored;
    }
  }

  /** With `setAside`, what the slot held is kept elsewhere, as anything unreadable always is. */
  async update(replace: Replace, { setAside = false } = {}): Promise<Save> {
    try {
      const save = await this.store(replace, setAside);
      storageFailed.value = false;
      return save;
    } catch {
      storageFailed.value = true;
      this.unstored = replace(this.unstored ?? this.stored);
      return this.unstored;
    }
  }

  /** Calls back when another tab has changed this slot. */
  watch(changed: () => void, stop: AbortSignal): void {
    this.channel ??= new BroadcastChannel(`tablier:${this.key}`);
    this.channel.addEventListener("message", changed, { signal: stop });
  }

  private readable(value: unknown): Save | undefined {
    const save = SAVE.read(value);
    if (save?.record.game !== this.game) return undefined;
    return save.finished ? save : { ...save, playedMs: Math.max(save.playedMs, notedTime(save.id)) };
  }

  private async store(replace: Replace, setAside: boolean): Promise<Save> {
    const transaction = (await database()).transaction(["saves", "setAside"], "readwrite");
    // A failure is reported by the request that met it; without this it would be reported twice.
    transaction.done.catch(() => undefined);
    const saves = transaction.objectStore("saves");
    const value: unknown = await saves.get(this.key);
    const found = this.readable(value);
    if (!sameRevision(found, this.stored)) this.unstored = undefined;
    this.stored = found;

    const save = replace(this.unstored ?? found);
    if (save === found) return save;
    const movesAside = value !== undefined && (setAside || !found);
    if (movesAside) await transaction.objectStore("setAside").add({ slot: this.key, at: Date.now(), value });
    await saves.put(save, this.key);
    await transaction.done;

    this.wasSetAside ||= movesAside;
    this.stored = save;
    this.unstored = undefined;
    if (!sameRevision(save, found)) this.channel?.postMessage(null);
    return save;
  }
}
