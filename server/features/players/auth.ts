import { createHash } from "node:crypto";
import { Refused, refuse } from "../../../shared/engine/refusal.ts";
import { type SignOutReason, signOutRefusal } from "../../../shared/protocol/devices.ts";
import type { Identity } from "../../../shared/protocol/match.ts";
import { PLAYER_ID_BYTES, parseProfileLink } from "../../../shared/protocol/ratings.ts";
import { randomToken } from "../../platform/random.ts";
import type { Store } from "../../store/store.ts";
import { revokedAmong } from "./device-store.ts";
import type { Caller } from "./store.ts";

const UNKNOWN = refuse("unknown-player", "The server does not know you yet. Give a name first");

/** The shape of every id. Anything else need not be looked up, and PostgreSQL would fail on some of it. */
export const PLAYER_ID = /^[\w-]{1,40}$/;

/** Finds the id in what someone pasted: the id itself, or a link to the profile. */
export function readPlayerId(typed: string): string | undefined {
  const id = parseProfileLink(typed) ?? typed.trim();
  return PLAYER_ID.test(id) ? id : undefined;
}

export function newPlayerId(): string {
  return randomToken(PLAYER_ID_BYTES);
}

/** Our secrets are long and random, so a plain hash is enough to make a stolen store useless for signing in. */
export function hashSecret(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function newToken(): string {
  return randomToken(32);
}

export async function createPlayer(
  store: Store,
  name: string,
  now: number,
  label: string | null,
): Promise<Identity> {
  const player = { id: newPlayerId(), name };
  const token = newToken();
  await store.players.add(player, hashSecret(token), now, label);
  return { ...player, token };
}

export function findCaller(store: Store, token: string): Promise<Caller | undefined> {
  return store.players.byToken(hashSecret(token));
}

export async function signOutReasonOf(store: Store, token: string): Promise<SignOutReason | undefined> {
  const [revoked] = await revokedAmong(store.db, [hashSecret(token)]);
  return revoked?.reason;
}

export async function authenticate(store: Store, token: string | undefined): Promise<Caller> {
  if (!token) throw new Refused(UNKNOWN);
  const caller = await findCaller(store, token);
  if (caller) return caller;
  const reason = await signOutReasonOf(store, token);
  // Over HTTP, a token that is no good is a 401 whatever the reason.
  throw new Refused(reason ? { ...signOutRefusal(reason), code: "unknown-player" } : UNKNOWN);
}
