// This browser's places in club nights. As with a seat, each secret is the place, and no export holds it.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { sameJson } from "../record";
import { Format, type ValueOf } from "./format";
import { Item } from "./item";
import { NIGHTS_KEY } from "./nightsKey";
import { fields, HEX, ifSound, TIME } from "./schemas";

const NIGHT = fields({
  code: v.string(),
  /** Both are empty until the server has shown the night. */
  game: v.fallback(v.string(), ""),
  title: v.fallback(v.string(), ""),
  visitedAt: v.fallback(TIME, () => Date.now()),
  organiser: ifSound(HEX),
  player: ifSound(HEX),
  /** The latest one-time link that was used here. Its secret becomes `player` once the server has taken it. */
  claim: ifSound(fields({ ticket: HEX, secret: HEX })),
});

export type HeldNight = v.InferOutput<typeof NIGHT>;

export const NIGHTS = new Format(
  [],
  fields({
    /** One that is damaged does not take the others with it. */
    nights: v.pipe(
      v.array(ifSound(NIGHT)),
      v.transform((nights) => nights.flatMap((night) => night ?? [])),
    ),
    /** A night that has been asked for, whose code has yet to come. */
    founding: ifSound(fields({ secret: HEX, terms: v.string() })),
  }),
);

type Nights = ValueOf<typeof NIGHTS>;

const item = new Item("localStorage", NIGHTS_KEY, NIGHTS);

/** It holds what storage would not take, for as long as the page lasts. Each new value tells of a change. */
const latest = signal<{ unstored?: Nights }>({});

globalThis.addEventListener?.("storage", () => {
  latest.value = { ...latest.peek() };
});

const read = (): Nights => latest.value.unstored ?? item.read() ?? { nights: [] };

function change(changes: Partial<Nights>): void {
  const all = { ...read(), ...changes };
  item.write(all);
  latest.value = sameJson(item.unchecked(), { ...all, version: NIGHTS.version }) ? {} : { unstored: all };
}

const allBut = (code: string) => read().nights.filter((night) => night.code !== code);

export const nightsAreUnstored = (): boolean => !!latest.value.unstored;

export const listNights = (): HeldNight[] => [...read().nights].sort((a, b) => b.visitedAt - a.visitedAt);

export const heldNight = (code: string): HeldNight | undefined =>
  read().nights.find((night) => night.code === code);

export function keepNight(code: string, changes: Partial<HeldNight>): void {
  const night = { code, game: "", title: "", ...heldNight(code), ...changes, visitedAt: Date.now() };
  change({ nights: [...allBut(code), night] });
}

export const dropNight = (code: string): void => change({ nights: allBut(code) });

export const founding = (): Nights["founding"] => read().founding;

export const keepFounding = (asked: Nights["founding"]): void => change({ founding: asked });
