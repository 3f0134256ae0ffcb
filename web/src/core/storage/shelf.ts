// One store of the database, whose entries carry their ids. What it cannot take is kept for the visit.
import { signal } from "@preact/signals";
import { database } from "./database";
import type { Format } from "./format";

/** True once something could not be stored. */
export const shelvingFailed = signal(false);

export class Shelf<Value extends { id: string }> {
  private readonly unstored = new Map<string, Value>();

  constructor(
    readonly name: string,
    readonly format: Format<Value>,
  ) {}

  async get(id: string): Promise<Value | undefined> {
    const stored: unknown = await database()
      .then((db) => db.get(this.name, id))
      .catch(() => undefined);
    return this.unstored.get(id) ?? this.format.read(stored);
  }

  /** Without those that are damaged. */
  async all(): Promise<Value[]> {
    const stored: unknown[] = await database()
      .then((db) => db.getAll(this.name))
      .catch(() => []);
    const sound = stored.flatMap((value) => this.format.read(value) ?? []);
    return [...sound.filter(({ id }) => !this.unstored.has(id)), ...this.unstored.values()];
  }

  async put(value: Value): Promise<void> {
    try {
      await (await database()).put(this.name, value);
      this.unstored.delete(value.id);
    } catch {
      this.unstored.set(value.id, value);
      shelvingFailed.value = true;
    }
  }

  async delete(id: string): Promise<void> {
    this.unstored.delete(id);
    await database()
      .then((db) => db.delete(this.name, id))
      .catch(() => undefined);
  }
}
