import { type AddressInfo, isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import { type Machine, rankAddresses } from "./network-interfaces.ts";

/** The origins at which a listening server can be reached. */
export interface Origins {
  /** From this machine. */
  readonly local: string;
  /** From the home network, if it can be. */
  readonly network: string | undefined;
  /** On the remaining interfaces. */
  readonly others: readonly { readonly name: string; readonly origin: string }[];
}

export function isLoopback(address: string): boolean {
  return ipaddr.isValid(address) && ipaddr.process(address).range() === "loopback";
}

/** Whether it stands for every address of the machine, as 0.0.0.0 does. */
export function isWildcard(address: string): boolean {
  return ipaddr.process(address).range() === "unspecified";
}

export function formatAddress(address: string, port: number): string {
  return `${isIPv6(address) ? `[${address}]` : address}:${port}`;
}

export function originsOf(
  { address, port }: Pick<AddressInfo, "address" | "port">,
  machine: Machine,
): Origins {
  const originAt = (hostname: string) => `http://${formatAddress(hostname, port)}`;
  if (!isWildcard(address)) {
    const local = originAt(address === "127.0.0.1" ? "localhost" : address);
    return { local, network: isLoopback(address) ? undefined : local, others: [] };
  }
  const ranked = rankAddresses(machine);
  const best = ranked.find(({ isVirtual }) => !isVirtual);
  return {
    local: originAt("localhost"),
    network: best && originAt(best.address),
    others: ranked
      .filter((each) => each !== best)
      .map((each) => ({ name: each.name, origin: originAt(each.address) })),
  };
}

/** What a server prints once it listens. */
export function banner(
  bound: Pick<AddressInfo, "address" | "port">,
  machine: Machine,
  publicOrigin: string | undefined,
): string {
  const { local, network, others } = originsOf(bound, machine);
  const lines = [
    "Holdout is running.",
    `  Local:   ${local}`,
    `  Network: ${network ?? whyNoNetwork(bound.address, machine)}`,
    ...others.map(({ name, origin }) => `  Also:    ${origin} (${name})`),
    ...(publicOrigin ? [`  Public:  ${publicOrigin}`] : []),
  ];
  return `${lines.join("\n")}\n`;
}

function whyNoNetwork(address: string, { isContainer }: Machine): string {
  if (isLoopback(address)) return "none, as HOLDOUT_LISTEN allows only this machine";
  if (isContainer) return "the port that this container publishes, on its host's address";
  return "none, as this machine is on no local network";
}
