// A stored format: today's shape, and the steps that bring each older version up to it.
import * as v from "valibot";
import { INTEGER, OBJECT } from "./schemas";

/** Turns one version into the next. What it is given is unchecked: if it throws, that counts as damaged. */
export type Upgrader = (older: Record<string, unknown>) => Record<string, unknown>;

const NEWER = "written by a newer release";

export class Format<Value> {
  /** Upgrades and then checks. As a field of another format, it does so for the nested value. */
  readonly schema: v.GenericSchema<unknown, Value>;

  /**
   * The first upgrader takes version 1, which is also that of a value that names none.
   * Versions past the upgraders', up to `newest`, only add what older ones never need, and stay as they are.
   */
  constructor(
    readonly upgraders: Upgrader[],
    shape: v.GenericSchema<unknown, Value>,
    readonly newest = upgraders.length + 1,
  ) {
    this.schema = v.pipe(
      OBJECT,
      v.looseObject({ version: v.optional(v.pipe(INTEGER, v.minValue(1)), 1) }),
      v.check(({ version }) => version <= Math.max(this.version, newest), NEWER),
      v.transform((stored) => this.upgraded(stored)),
      shape,
    );
  }

  get version(): number {
    return this.upgraders.length + 1;
  }

  /** Undefined for what is damaged or newer. */
  read(stored: unknown): Value | undefined {
    const { success, output } = this.parse(stored);
    return success ? output : undefined;
  }

  /** Whether a later release wrote this, or a part of it. */
  isNewer(stored: unknown): boolean {
    return this.parse(stored).issues?.[0].message === NEWER;
  }

  parse(stored: unknown) {
    return v.safeParse(this.schema, stored, { abortEarly: true });
  }

  private upgraded(stored: { version: number }): unknown {
    const steps = this.upgraders.slice(stored.version - 1);
    try {
      const latest = steps.reduce<Record<string, unknown>>((older, upgrade) => upgrade(older), stored);
      return { ...latest, version: Math.max(this.version, stored.version) };
    } catch {
      return undefined;
    }
  }
}

export type ValueOf<Of> = Of extends Format<infer Value> ? Value : never;
