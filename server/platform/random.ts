import { randomBytes, randomInt } from "node:crypto";
import { CODE_ALPHABET, CODE_LENGTH } from "../../shared/protocol/codes.ts";
import { times } from "../../shared/util/collections.ts";

export function randomSeed(): string {
  return randomBytes(32).toString("hex");
}

export function randomCode(length = CODE_LENGTH): string {
  return times(length, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export function randomToken(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}
