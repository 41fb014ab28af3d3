import { type Refusal, refuse } from "../engine/refusal.ts";
import { tokenAfter } from "../util/text.ts";
import { parseLetters } from "./codes.ts";
import type { Identity } from "./match.ts";

/** What signs a player in on another browser: a link's secret, or a recovery code. */
export interface SignInSecret {
  readonly kind: "link" | "recovery";
  readonly secret: string;
}

export const LINK_SECRET_BYTES = 18;

export const LINK_MINUTES = 10;
export const LINK_LIFETIME_MS = LINK_MINUTES * 60_000;

/** About 95 bits, which is beyond guessing even for someone who holds the hash. */
export const RECOVERY_CODE_LENGTH = 20;

/** The secret is in the fragment, which a browser sends to no server, so no log holds it. */
export function deviceLinkPath(secret: string): string {
  return `/link#${secret}`;
}

/** The secret in a pasted link, whichever of the server's addresses it names. */
export function parseDeviceLink(typed: string): string | undefined {
  return tokenAfter("/link#", LINK_SECRET_BYTES, typed);
}

/** Text that is not a link is taken for a recovery code. */
export function parseSignInSecret(typed: string): SignInSecret {
  const secret = parseDeviceLink(typed);
  return secret === undefined ? { kind: "recovery", secret: typed } : { kind: "link", secret };
}

export function parseRecoveryCode(typed: string): string | undefined {
  return parseLetters(typed, RECOVERY_CODE_LENGTH);
}

/** In groups of four, for copying by hand. */
export function formatRecoveryCode(code: string): string {
  return code.replace(/.{4}(?!$)/g, "$&-");
}

/** Adding another signs out the least recently used. */
export const MAX_DEVICES = 20;

/** A device's last use is recorded at most this often. */
export const DEVICE_USE_MINUTES = 15;

/** A browser or a program that holds one of a player's tokens. A field is null if it is not known. */
export interface Device {
  readonly id: string;
  readonly label: string | null;
  readonly addedAt: number | null;
  readonly usedAt: number | null;
  /** Whether it is the one that asked. */
  readonly current: boolean;
}

const SIGN_OUTS = {
  "signed-out": refuse("unknown-player", "This device has been signed out"),
  displaced: refuse(
    "unknown-player",
    `This device has been signed out to make room for a new one. A player can have ${MAX_DEVICES} devices`,
  ),
  deleted: refuse("unknown-player", "Your profile has been deleted. This device is signed out"),
  removed: refuse("removed", "Whoever runs this server has removed your profile. This device is signed out"),
};

export type SignOutReason = keyof typeof SIGN_OUTS;

export function signOutRefusal(reason: SignOutReason): Refusal {
  return SIGN_OUTS[reason];
}

/** `POST /api/session` is refused without it. Its value does not matter. */
export const SESSION_HEADER = "Holdout-Session";

/** The answer to `POST /api/session`. It has neither field if the server never knew the token. */
export interface Session {
  readonly identity?: Identity;
  readonly signedOut?: SignOutReason;
}

/** What the server pushes, and the service worker shows. */
export interface PushMessage {
  readonly title: string;
  readonly body: string;
  /** The match's code. A message replaces any earlier one with the same tag. */
  readonly tag: string;
  /** The page that a click opens. */
  readonly path: string;
  /** It only replaces a turn notice that is out of date, so it must not ring or vibrate. */
  readonly silent?: boolean;
}
