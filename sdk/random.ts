import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 128 random bits. Unlike `randomUUID`, this works on plain HTTP too. */
export function randomHex(): string {
  return bytesToHex(randomBytes(16));
}
