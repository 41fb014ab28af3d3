import { linkPath, type Pass } from "../../shared/devices.ts";
import type { Identity, Player } from "../../shared/protocol.ts";
import { call } from "./http.ts";
import { adopt } from "./identity.ts";
import { sharedOrigin } from "./origin.ts";

/** Resolves with the whole address. */
export async function makeLink(token: string): Promise<string> {
  const { origin } = await sharedOrigin();
  const { secret } = await call<Pass>("POST", "/me/link", { token });
  return origin + linkPath(secret);
}

export async function makeRecoveryCode(token: string): Promise<string> {
  return (await call<Pass>("POST", "/me/recovery", { token })).secret;
}

export async function hasRecoveryCode(token: string): Promise<boolean> {
  return (await call<{ exists: boolean }>("GET", "/me/recovery", { token })).exists;
}

/** Asking does not use a link up. */
export function ownerOf(pass: Pass): Promise<Player> {
  return call("POST", "/passes/owner", { body: pass });
}

/** Makes this browser the pass's owner. */
export async function redeem(pass: Pass): Promise<void> {
  adopt(await call<Identity>("POST", "/passes/redeem", { body: pass }));
}
