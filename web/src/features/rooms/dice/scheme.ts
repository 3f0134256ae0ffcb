// The dice scheme of docs/rooms.md. Plain-http pages have no `crypto.subtle`, hence the library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { drawValues } from "../../../core/random";
import type { DiceInfo, DiceRestart, Draw } from "../../../core/wire";

export const CHAIN_LENGTH = 128;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const tokenOf = (secret: string): string => digest(`token:${secret}`);

export const chainOf = (drawNumber: number): number => Math.floor(drawNumber / CHAIN_LENGTH);

function link(secret: string, round: number, chain: number, index: number, saltSuffix: string): string {
  let value = digest(`chain:${secret}:${round}:${chain}${saltSuffix}`);
  for (let at = CHAIN_LENGTH; at > index; at--) value = digest(value);
  return value;
}

export const commitmentOf = (secret: string, round: number, chain: number, saltSuffix = ""): string =>
  link(secret, round, chain, 0, saltSuffix);

/** `drawNumber` counts from the round's start, or from its latest restart. */
export const linkFor = (secret: string, round: number, drawNumber: number, saltSuffix = ""): string =>
  link(secret, round, chainOf(drawNumber), (drawNumber % CHAIN_LENGTH) + 1, saltSuffix);

/** The chains that the round began with, and then those of each restart. */
export const stretchesOf = ({ salts, commitments, restarts }: DiceInfo): DiceRestart[] => [
  { at: 0, draw: 0, salts, commitments },
  ...restarts,
];

export function valuesFor(draw: Draw, nonce: string, [first, second]: readonly string[]): number[] {
  let number = 0;
  return drawValues(draw, () =>
    Number.parseInt(digest(`roll:${nonce}:${first}:${second}:${number++}`).slice(0, 8), 16),
  );
}

/** Null until both players have committed. */
export function fingerprint(dice: DiceInfo): string | null {
  const parts = stretchesOf(dice).flatMap(({ at, commitments: [hosts, guests] }, number) => [
    ...(number ? ["restart", at] : []),
    ...hosts.slice(0, guests.length).flatMap((commitment, chain) => [commitment, guests[chain]]),
  ]);
  if (!parts.length) return null;
  return digest(["fingerprint", dice.nonce, ...parts].join(":"))
    .slice(0, 16)
    .replace(/(.{4})(?=.)/g, "$1 ");
}
