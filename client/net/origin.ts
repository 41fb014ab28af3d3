import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../shared/protocol.ts";
import { call, refusalOf } from "./http.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** The start of a link for someone else, and from where it can be followed. */
export interface SharedOrigin {
  readonly origin: string;
  readonly reach: "anywhere" | "network" | "computer";
}

function ownOrigin(): SharedOrigin {
  return { origin: location.origin, reach: LOOPBACK.test(location.hostname) ? "computer" : "anywhere" };
}

/** On another device, a link to localhost would lead to that device. Throws `Refused`. */
export async function sharedOrigin(): Promise<SharedOrigin> {
  const own = ownOrigin();
  if (own.reach === "anywhere") return own;
  const { networkOrigin } = await call<ServerInfo>("GET", "/server");
  return networkOrigin ? { origin: networkOrigin, reach: "network" } : own;
}

/** This page's own, until the server has named a better one. */
export function useSharedOrigin(): SharedOrigin {
  const [shared, setShared] = useState(ownOrigin);
  useEffect(() => void sharedOrigin().then(setShared, refusalOf), []);
  return shared;
}
