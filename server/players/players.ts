import { createHash } from "node:crypto";
import type { Identity, Player } from "../../shared/protocol.ts";
import { Refused, refuse } from "../../shared/refusal.ts";
import { randomToken } from "../random.ts";
import type { Store } from "../store/store.ts";

/** The shape of every id. Anything else need not be looked up, and PostgreSQL would fail on some of it. */
export const PLAYER_ID = /^[\w-]{1,40}$/;

/** Finds the id in what someone pasted: the id itself, or a link to the profile. */
export function readPlayerId(typed: string): string | undefined {
  const id = /\/p\/([\w-]+)/.exec(typed)?.[1] ?? typed.trim();
  return PLAYER_ID.test(id) ? id : undefined;
}

export function newPlayerId(): string {
  return randomToken(9);
}

/** Our secrets are long and random, so a plain hash is enough to make a stolen store useless for signing in. */
export function hashSecret(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function newToken(): string {
  return randomToken(32);
}

export async function createPlayer(store: Store, name: string, now: number): Promise<Identity> {
  const player = { id: newPlayerId(), name };
  const token = newToken();
  await store.players.add(player, hashSecret(token), now);
  return { ...player, token };
}

export async function authenticate(store: Store, token: string | undefined): Promise<Player> {
  const player = token && (await store.players.byToken(hashSecret(token)));
  if (!player)
    throw new Refused(refuse("unknown-player", "The server does not know you yet. Give a name first"));
  return player;
}
