import type { Identity, Player } from "../../shared/protocol.ts";
import { recall, remember } from "../storage.ts";
import { call, refusalOf } from "./http.ts";

/** For someone who has started to play before giving a name. */
const GUEST = "Guest";

/** Empty until the player has chosen one. */
export function rememberedName(): string {
  const name = recall("name") ?? "";
  return name === GUEST ? "" : name;
}

/** This browser's identity, made without asking if it has none. */
export async function anyIdentity(): Promise<Identity> {
  return (await currentIdentity()) ?? identityNamed(GUEST);
}

/** Who this browser is, if the server knows it. */
export async function knownIdentity(): Promise<Identity | undefined> {
  const token = recall("token");
  if (!token) return undefined;
  const known = (await holderOf(token)) ?? (await holderOf(recall("former-token")));
  // Another tab may have changed players while the server was answering.
  if (recall("token") !== token) return knownIdentity();
  if (known) adopt(known);
  return known;
}

/** Who this browser is, if it has ever given a name. */
export async function currentIdentity(): Promise<Identity | undefined> {
  const token = recall("token");
  const known = await knownIdentity();
  if (known || !token) return known;
  // The server has forgotten this player, or is another server at the same address.
  const name = recall("name");
  return name ? register(name, token) : undefined;
}

/** This browser's identity under the given name, made or renamed as needed. */
export async function identityNamed(name: string): Promise<Identity> {
  const known = (await currentIdentity()) ?? (await register(name, recall("token")));
  const { token } = known;
  const player = known.name === name ? known : await call<Player>("PATCH", "/me", { token, body: { name } });
  remember("name", player.name);
  return { ...player, token };
}

/**
 * Makes this browser that player. The token that it had is kept, because a server started on the wrong
 * store knows nobody, and must not cost its players their seats once the right one is back.
 */
export function adopt({ token, name }: Identity): void {
  const former = recall("token");
  if (former && former !== token) remember("former-token", former);
  remember("token", token);
  remember("name", name);
}

async function holderOf(token: string | undefined): Promise<Identity | undefined> {
  if (!token) return undefined;
  try {
    return { ...(await call<Player>("GET", "/me", { token })), token };
  } catch (error) {
    if (refusalOf(error).code !== "unknown-player") throw error;
    return undefined;
  }
}

async function register(name: string, replacing: string | undefined): Promise<Identity> {
  const made = await call<Identity>("POST", "/players", { body: { name } });
  // Another tab may have got there first, and both must be the same player.
  const adopted = recall("token") === replacing ? undefined : await currentIdentity();
  if (adopted) return adopted;
  adopt(made);
  return made;
}

/** Has the server delete this player, and leaves the browser as a newcomer's. */
export async function deleteIdentity({ token }: Identity): Promise<void> {
  await call("DELETE", "/me", { token });
  for (const key of ["token", "former-token", "name"] as const) remember(key, "");
}
