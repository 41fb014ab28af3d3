import { randomBytes, randomInt } from "node:crypto";
import { times } from "../shared/collections.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../shared/table-code.ts";

export function randomSeed(): string {
  return randomBytes(32).toString("hex");
}

export function randomCode(length = CODE_LENGTH): string {
  return times(length, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join("");
}

export function randomToken(bytes: number): string {
  return randomBytes(bytes).toString("base64url");
}
