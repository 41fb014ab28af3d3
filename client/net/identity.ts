import { batch, signal } from "@preact/signals";
import { Refused } from "../../shared/engine/refusal.ts";
import {
  SESSION_HEADER,
  type Session,
  type SignOutReason,
  signOutRefusal,
} from "../../shared/protocol/devices.ts";
import type { Identity, Player } from "../../shared/protocol/match.ts";
import { dropLocalDraft, isSynced, localDraftIds, resetOtherSyncStates } from "../platform/local-drafts.ts";
import { isUnsaved, readStorage, writeStorage } from "../platform/storage.ts";
import { call, refusalOf } from "./http.ts";

/** For someone who has started to play before giving a name. */
const GUEST = "Guest";

const MAX_FORMER_TOKENS = 10;

/** Goes up when this browser stops being the player that it was. The pages are then mounted afresh. */
export const identityEpoch = signal(0);

/** Why this device was signed out, until the player dismisses it or has an identity again. */
export const signOutNotice = signal("");

/** Whether storage and cookies are both blocked, so that the token, and with it the seats, go with the page. */
export const identityIsUnsaved = signal(false);

/** Empty until the server has answered, so that a deleted name is never shown. */
const shownName = signal("");
let shownPlayer: string | undefined;

/** Empty until the player has chosen one. */
export function rememberedName(): string {
  return shownName.value === GUEST ? "" : shownName.value;
}

/** Who this browser is, if the server knows it. Asking also renews the cookie, and discovers a sign-out. */
export async function knownIdentity(): Promise<Identity | undefined> {
  const token = readStorage("token");
  const { identity, signedOut } = await findSession(token);
  // Another tab may have changed players while the server was answering.
  if (readStorage("token") !== token) return knownIdentity();
  if (identity) adopt(identity, token);
  else if (signedOut) forgetIdentity(signedOut);
  else publish(undefined);
  identityIsUnsaved.value = identity !== undefined && isUnsaved("token") && !(await fetchSession()).identity;
  return identity;
}

/** Who this browser is, if it has ever given a name. */
export async function currentIdentity(): Promise<Identity | undefined> {
  const known = await knownIdentity();
  const [token, name] = [readStorage("token"), readStorage("name")];
  // With a token and a name left, the server never knew this player: it is on another store.
  return known ?? (token && name ? register(name).catch(asGuestIfRefused) : undefined);
}

/** A remembered name may be one that a new player can no longer take. */
function asGuestIfRefused(error: unknown): Promise<Identity> {
  if (error instanceof Refused && error.refusal.code === "malformed") return register(GUEST);
  throw error;
}

/** This browser's identity, made without asking if it has none. */
export function anyIdentity(): Promise<Identity> {
  return identityOrNew(GUEST);
}

/** This browser's identity under the given name, made or renamed as needed. */
export async function identityNamed(name: string): Promise<Identity> {
  const known = await identityOrNew(name);
  if (known.name === name) return known;
  const { token } = known;
  const renamed = { ...(await call<Player>("PATCH", "/me", { token, body: { name } })), token };
  if (readStorage("token") === token) adopt(renamed);
  return renamed;
}

/** Makes this browser the player that `obtain` resolves with. The earlier one is not kept as a fallback. */
export async function switchIdentity(obtain: () => Promise<Identity>): Promise<void> {
  const unknownToken = (await knownIdentity()) ? undefined : readStorage("token");
  adopt(await obtain(), unknownToken);
  identityEpoch.value++;
}

/** Has the server delete this player, and leaves the browser as a newcomer's. */
export async function deleteIdentity({ token }: Identity): Promise<void> {
  await call("DELETE", "/me", { token });
  await knownIdentity();
}

export function dismissSignOutNotice(): void {
  writeStorage("sign-out-notice", "");
  signOutNotice.value = "";
}

/** Without a token, the server goes by the cookie. */
function fetchSession(token?: string): Promise<Session> {
  return call("POST", "/session", { token, headers: { [SESSION_HEADER]: "1" } });
}

/** Tries the stored token, the cookie and the former tokens. One that was signed out ends the search. */
async function findSession(stored: string | undefined): Promise<Session> {
  for (const token of stored ? [stored, undefined, ...formerTokens()] : [undefined]) {
    const session = await fetchSession(token);
    if (session.identity || session.signedOut) return session;
  }
  return {};
}

/** Newest first. */
function formerTokens(): string[] {
  return readStorage("former-token")?.match(/\S+/g) ?? [];
}

/**
 * `unknownToken` is the one that is replaced because the server did not know it. It is kept, as a server started
 * on the wrong store knows nobody, and must not cost its players their seats once the right one is back.
 */
function adopt(identity: Identity, unknownToken?: string): void {
  if (unknownToken && unknownToken !== identity.token) {
    const former = [unknownToken, ...formerTokens()].filter((token) => token !== identity.token);
    writeStorage("former-token", former.slice(-MAX_FORMER_TOKENS).join(" "));
  }
  if (readStorage("token") !== identity.token) resetOtherSyncStates(identity.id);
  writeStorage("token", identity.token);
  writeStorage("name", identity.name);
  writeStorage("sign-out-notice", "");
  publish(identity);
}

function forgetIdentity(reason: SignOutReason): void {
  writeStorage("sign-out-notice", signOutRefusal(reason).message);
  for (const key of ["name", "former-token", "token"] as const) writeStorage(key, "");
  // What the profile never received stays, unless its player asked for everything to go.
  for (const id of localDraftIds()) if (reason === "deleted" || isSynced(id)) dropLocalDraft(id);
  publish(undefined);
}

function publish(player: Player | undefined): void {
  batch(() => {
    if (shownPlayer !== undefined && shownPlayer !== player?.id) identityEpoch.value++;
    shownPlayer = player?.id;
    shownName.value = readStorage("name") ?? "";
    signOutNotice.value = readStorage("sign-out-notice") ?? "";
  });
}

async function identityOrNew(name: string): Promise<Identity> {
  const hadBeenTold = signOutNotice.peek() !== "";
  const known = await currentIdentity();
  if (known) return known;
  // The player asked this as who they were, and the name may be the one that was deleted.
  if (!hadBeenTold && signOutNotice.peek()) throw new Refused(signOutRefusal("signed-out"));
  return register(name);
}

async function register(name: string): Promise<Identity> {
  const replacing = readStorage("token");
  const made = await call<Identity>("POST", "/players", { body: { name } });
  // Another tab may have got there first, and both must be the same player.
  const adopted = readStorage("token") === replacing ? undefined : await currentIdentity();
  if (adopted) return adopted;
  adopt(made, replacing);
  return made;
}

/** A stream would be quicker, but would hold one of the six connections that a browser keeps to a server. */
const POLL_MS = 4_000;

let suspensions = 0;

export async function checkIdentity(): Promise<void> {
  await knownIdentity().catch(refusalOf);
}

/** Restores the identity on arrival at any page, and notices a sign-out for as long as the page is open. */
export async function watchIdentity(): Promise<void> {
  addEventListener("storage", ({ key }) => key === "holdout.token" && checkIdentity());
  document.addEventListener("visibilitychange", () => document.hidden || checkIdentity());
  await checkIdentity();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (suspensions === 0 && !document.hidden && readStorage("token")) await checkIdentity();
  }
}

/** For a page whose socket will be told of a sign-out. Returns a function that resumes polling. */
export function suspendIdentityPolling(): () => void {
  suspensions++;
  return () => suspensions--;
}
