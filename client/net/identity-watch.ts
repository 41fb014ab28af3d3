import { recall } from "../platform/storage.ts";
import { refusalOf } from "./http.ts";
import { knownIdentity } from "./identity.ts";

/** A stream would be quicker, but would hold one of the six connections that a browser keeps to a host. */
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
    if (suspensions === 0 && !document.hidden && recall("token")) await checkIdentity();
  }
}

/** For a page whose socket will be told of a sign-out. Returns the way to resume. */
export function suspendIdentityPolling(): () => void {
  suspensions++;
  return () => suspensions--;
}
