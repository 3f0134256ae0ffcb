// One key of localStorage or sessionStorage. Where that is blocked or full, nothing is read or written.
import type { Format } from "./format";

export class Item<Value extends object> {
  constructor(
    private readonly area: "localStorage" | "sessionStorage",
    private readonly key: string,
    private readonly format: Format<Value>,
  ) {}

  unchecked(): unknown {
    try {
      return JSON.parse(globalThis[this.area].getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Without the version that `write` adds, which is the item's and no part of the value. */
  read(): Value | undefined {
    const value: (Value & { version?: number }) | undefined = this.format.read(this.unchecked());
    delete value?.version;
    return value;
  }

  /** Null empties it. What a newer release wrote is left as it is. */
  write(value: Value | null): void {
    if (this.format.isNewer(this.unchecked())) return;
    const text = JSON.stringify(value && { ...value, version: this.format.version });
    try {
      globalThis[this.area].setItem(this.key, text);
    } catch {
      // Play goes on without it.
    }
  }
}
