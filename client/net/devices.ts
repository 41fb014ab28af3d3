import { type Device, deviceLinkPath, type SignInSecret } from "../../shared/protocol/devices.ts";
import type { Identity, Player } from "../../shared/protocol/match.ts";
import { call } from "./http.ts";
import { knownIdentity, switchIdentity } from "./identity.ts";
import { sharedOrigin } from "./origin.ts";

/** Resolves with the whole address. */
export async function makeLink(token: string): Promise<string> {
  const { origin } = await sharedOrigin();
  const { secret } = await call<SignInSecret>("POST", "/me/link", { token });
  return origin + deviceLinkPath(secret);
}

export async function makeRecoveryCode(token: string): Promise<string> {
  return (await call<SignInSecret>("POST", "/me/recovery", { token })).secret;
}

export async function hasRecoveryCode(token: string): Promise<boolean> {
  return (await call<{ exists: boolean }>("GET", "/me/recovery", { token })).exists;
}

export async function isRecoveryCodeAdvised(token: string): Promise<boolean> {
  return (await call<{ advised: boolean }>("GET", "/me/recovery/advice", { token })).advised;
}

export function fetchDevices(token: string): Promise<Device[]> {
  return call("GET", "/me/devices", { token });
}

export async function signOutDevice(token: string, { id, current }: Device): Promise<void> {
  await call("DELETE", `/me/devices/${id}`, { token });
  if (current) await knownIdentity();
}

/** Asking does not use a link up. */
export function fetchPassOwner(pass: SignInSecret): Promise<Player> {
  return call("POST", "/passes/owner", { body: pass });
}

/** Makes this browser the pass's owner. */
export function redeem(pass: SignInSecret): Promise<void> {
  return switchIdentity(() => call<Identity>("POST", "/passes/redeem", { body: pass }));
}
