import type { Request } from "express";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { OperatorError } from "../platform/errors.ts";

/** A home is commonly given a whole /56 of IPv6, and may use any address in it. */
const IPV6_PREFIX_BYTES = 7;

/** What limits count by: an IPv4 address, or the prefix of an IPv6 one. */
export function networkOf(address = ""): string {
  // Some proxies add the port.
  const bare = address.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(bare)) return "unknown";
  const parsed = ipaddr.process(bare);
  if (parsed.kind() === "ipv4") return parsed.toString();
  return `${Buffer.from(parsed.toByteArray()).toString("hex", 0, IPV6_PREFIX_BYTES)}/56`;
}

export function addressOf(request: Pick<Request, "ip">): string {
  return networkOf(request.ip);
}

/** Returns the test for the operator's own proxies, whose forwarding headers are trusted. */
export function proxyTrust(proxies: readonly string[]): (address: string, hop: number) => boolean {
  try {
    return proxyAddr.compile([...proxies]);
  } catch (error) {
    throw new OperatorError(
      `HOLDOUT_TRUST_PROXY must list addresses or subnets, such as 10.0.0.0/8 or loopback (${(error as Error).message}).`,
    );
  }
}
