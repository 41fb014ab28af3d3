import { existsSync } from "node:fs";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";

/** What the system reports about its networks. */
export interface Machine {
  readonly interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>;
  readonly isContainer: boolean;
}

export interface InterfaceAddress {
  readonly name: string;
  readonly address: string;
  /** It belongs to a VPN, or to a network of containers or virtual machines, which a neighbour cannot reach. */
  readonly isVirtual: boolean;
}

const VIRTUAL_NAMES = [
  // Linux: containers and virtual machines. A plain `br0` or `vmbr0` usually bridges the real network.
  /^(docker|br-[\da-f]{12}$|podman|cni|flannel|cali|cilium|veth[\da-f]|lx[cd]br|incusbr|virbr|mpqemubr)/,
  // macOS, and desktop hypervisors anywhere.
  /^(bridge1\d\d|vboxnet|vmnet|vnic)/,
  // VPNs on Linux and macOS.
  /^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham)/,
  // Windows names an adapter after its product. A Hyper-V switch with any other name may be the real network.
  /^vEthernet \((Default Switch|WSL|Docker|nat)/,
  /vpn|tailscale|wireguard|zerotier|nordlynx|hamachi|mullvad|warp|virtualbox|vmware/i,
];

/** Windows calls many virtual adapters "Ethernet 2", so they are recognised by their hardware address. */
const VIRTUAL_MAC_PREFIXES = [
  "00:00:00:00:00:00", // A tunnel has none.
  "00:05:9a:3c:7a", // Cisco AnyConnect
  "00:09:0f:aa", // FortiClient
  "00:09:0f:fe", // FortiClient
  "00:50:56:c0", // The host's side of a VMware network
  "00:ff", // OpenVPN's TAP driver
  "02:42", // Docker
  "02:50:41", // GlobalProtect
  "0a:00:27", // The host's side of a VirtualBox network
];

export function readMachine(): Machine {
  const hasMarker = ["/.dockerenv", "/run/.containerenv"].some((file) => existsSync(file));
  const isContainer = hasMarker || process.env.KUBERNETES_SERVICE_HOST !== undefined;
  try {
    return { interfaces: networkInterfaces(), isContainer };
  } catch {
    // Android, and a systemd unit without AF_NETLINK, forbid listing them.
    return { interfaces: {}, isContainer };
  }
}

/** The machine's IPv4 addresses, with the likeliest to be on the home network first. */
export function rankAddresses({ interfaces, isContainer }: Machine): InterfaceAddress[] {
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => infos.map((info) => ({ name, ...info })))
    .filter(
      ({ family, internal, address }) => family === "IPv4" && !internal && isUsable(address, isContainer),
    )
    .map((info) => ({ name: info.name, address: info.address, isVirtual: isVirtual(info) }))
    .sort((a, b) => penalty(a) - penalty(b));
}

function isUsable(address: string, isContainer: boolean): boolean {
  const range = ipaddr.parse(address).range();
  // A runtime gives its containers addresses from these ranges, and they mean nothing outside its machine.
  if (range === "private" || range === "carrierGradeNat") return !isContainer;
  return range !== "linkLocal";
}

function isVirtual({ name, mac }: NetworkInterfaceInfo & { name: string }): boolean {
  return (
    VIRTUAL_NAMES.some((pattern) => pattern.test(name)) ||
    VIRTUAL_MAC_PREFIXES.some((prefix) => mac.startsWith(prefix))
  );
}

function penalty({ address, isVirtual }: InterfaceAddress): number {
  // Strongest first.
  const signs = [
    isVirtual,
    // A machine is the gateway only of a network that it made itself, for its guests or a hotspot.
    address.endsWith(".1"),
    ipaddr.parse(address).range() !== "private",
    !address.startsWith("192.168."),
  ];
  return signs.reduce((sum, sign) => sum * 2 + Number(sign), 0);
}
