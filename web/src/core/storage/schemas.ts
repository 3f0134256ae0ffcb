// The small shapes that stored formats are built of.
import * as v from "valibot";
import { SEATS } from "../record";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An object that is taken as it is, for the server or a game to judge. */
export const anyObject = <Value>() => v.custom<Value>(isObject);

export const OBJECT = anyObject<Record<string, unknown>>();

/** An object with these fields. Any others are kept too, though its type does not offer them. */
export const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.looseObject(entries) as v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>>;

/** A field that may be absent, and counts as absent when it is damaged. */
export const ifSound = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

export const pairOf = <Item extends v.GenericSchema>(item: Item) => v.strictTuple([item, item]);

export const SEAT = v.picklist(SEATS);

export const INTEGER = v.pipe(v.number(), v.safeInteger());

export const DURATION = v.pipe(v.number(), v.finite());

export const TIME = v.pipe(
  v.number(),
  v.check((time) => !Number.isNaN(new Date(time).getTime())),
);

export const DAY = v.pipe(v.string(), v.regex(/^\d{4}-\d\d-\d\d$/));

/** 256 bits, as a secret or a hash is written. */
export const HEX = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
