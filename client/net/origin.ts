import { useEffect, useState } from "preact/hooks";
import type { ServerInfo } from "../../shared/protocol/match.ts";
import { call, refusalOf } from "./http.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** The start of a link for someone else, and from where it can be followed. */
export interface SharedOrigin {
  readonly origin: string;
  readonly reach: "anywhere" | "network" | "computer";
}

function sharing({ origin, hostname }: URL | Location): SharedOrigin {
  return { origin, reach: LOOPBACK.test(hostname) ? "computer" : "anywhere" };
}

/** The operator's public address, or else this page's, unless that is localhost and a better one is known. Throws `Refused`. */
export async function sharedOrigin(): Promise<SharedOrigin> {
  const { publicOrigin, networkOrigin } = await call<ServerInfo>("GET", "/server");
  if (publicOrigin) return sharing(new URL(publicOrigin));
  return networkOrigin ? { origin: networkOrigin, reach: "network" } : sharing(location);
}

/** This page's own, until the server has named a better one. Its reach is unknown until the server has been asked. */
export function useSharedOrigin(): Pick<SharedOrigin, "origin"> & Partial<SharedOrigin> {
  const [shared, setShared] = useState<SharedOrigin>();
  useEffect(() => {
    sharedOrigin().then(setShared, (error) => {
      refusalOf(error);
      setShared(sharing(location));
    });
  }, []);
  return shared ?? { origin: location.origin };
}
