import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** 64 bits, for telling things apart. */
export const shortHash = (data: unknown): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(data)))).slice(0, 16);
