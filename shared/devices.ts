import { readLetters } from "./table-code.ts";

/** What lets another browser play as a player: a link's secret, or a recovery code. */
export interface Pass {
  readonly kind: "link" | "recovery";
  readonly secret: string;
}

export const LINK_MINUTES = 10;
export const LINK_LIFETIME_MS = LINK_MINUTES * 60_000;

/** About 95 bits, which is beyond guessing even for someone who holds the hash. */
export const RECOVERY_CODE_LENGTH = 20;

/** The secret is in the fragment, which a browser sends to no server, so no log holds it. */
export function linkPath(secret: string): string {
  return `/link#${secret}`;
}

export function readRecoveryCode(typed: string): string | undefined {
  return readLetters(typed, RECOVERY_CODE_LENGTH);
}

/** In groups of four, for copying by hand. */
export function showRecoveryCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}
