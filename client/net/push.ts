import { Refused, refuse } from "../../shared/refusal.ts";
import { call } from "./http.ts";
import { currentIdentity } from "./identity.ts";

const NAMELESS = refuse("unknown-player", "Give your name first, so that the server knows whom to tell");

export async function fetchPushKey(): Promise<number[]> {
  return (await call<{ key: number[] }>("GET", "/push/key")).key;
}

export function saveSubscription(subscription: PushSubscription): Promise<void> {
  return send("PUT", subscription);
}

export function dropSubscription(subscription: PushSubscription): Promise<void> {
  return send("DELETE", subscription);
}

async function send(method: "PUT" | "DELETE", subscription: PushSubscription): Promise<void> {
  const identity = await currentIdentity();
  if (!identity) throw new Refused(NAMELESS);
  await call(method, "/push/subscription", { token: identity.token, body: subscription.toJSON() });
}
