// The dice scheme of docs/rooms.md. Plain-http pages have no `crypto.subtle`, hence the library.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { drawValues } from "../random";
import type { DiceInfo, Draw } from "../wire";

export const CHAIN_LENGTH = 128;

export const digest = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const tokenOf = (secret: string): string => digest(`token:${secret}`);

export const chainOf = (drawNumber: number): number => Math.floor(drawNumber / CHAIN_LENGTH);

function link(secret: string, round: number, chain: number, index: number): string {
  let value = digest(`chain:${secret}:${round}:${chain}`);
  for (let at = CHAIN_LENGTH; at > index; at--) value = digest(value);
  return value;
}

export const commitmentOf = (secret: string, round: number, chain: number): string =>
  link(secret, round, chain, 0);

export const linkFor = (secret: string, round: number, drawNumber: number): string =>
  link(secret, round, chainOf(drawNumber), (drawNumber % CHAIN_LENGTH) + 1);

export function valuesFor(draw: Draw, nonce: string, [first, second]: readonly string[]): number[] {
  let number = 0;
  return drawValues(draw, () =>
    Number.parseInt(digest(`roll:${nonce}:${first}:${second}:${number++}`).slice(0, 8), 16),
  );
}

/** Null until both players have committed. */
export function fingerprint({ nonce, commitments: [hosts, guests] }: DiceInfo): string | null {
  const pairs = hosts.slice(0, guests.length).flatMap((commitment, chain) => [commitment, guests[chain]]);
  if (!pairs.length) return null;
  return digest(["fingerprint", nonce, ...pairs].join(":"))
    .slice(0, 16)
    .replace(/(.{4})(?=.)/g, "$1 ");
}
