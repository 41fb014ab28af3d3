import { once } from "node:events";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { banner, originsOf } from "../../../server/platform/addresses.ts";
import { readConfig } from "../../../server/platform/config.ts";
import * as interfaces from "../../../server/platform/network-interfaces.ts";
import { startTestServer } from "../../support/server.ts";
import { newPlayer, newTable } from "../../support/visitors.ts";

const EVERYWHERE = { address: "::", port: 2567 };
const NO_MAC = "00:00:00:00:00:00";
const CARD = "3c:22:fb:12:34:56";

/** Rows of a name, an IPv4 address and a hardware address, in the order that the system lists them. */
function machineWith(rows, isContainer = false) {
  const listed = rows.map(([name, address, mac = CARD]) => [
    name,
    [
      { family: "IPv6", address: "fe80::1", mac, internal: false },
      { family: "IPv4", address, mac, internal: false },
    ],
  ]);
  const lo = [{ family: "IPv4", address: "127.0.0.1", mac: NO_MAC, internal: true }];
  return { interfaces: { lo, ...Object.fromEntries(listed) }, isContainer };
}

describe("the address for friends on the home network", () => {
  test.each([
    [
      "Linux with Docker, libvirt and two VPNs",
      ["wlp3s0", "10.0.0.23"],
      ["docker0", "172.17.0.1", "02:42:8e:11:22:33"],
      ["br-3f2a9c1d7b64", "192.168.16.1", "b6:01:8e:11:22:33"],
      ["virbr0", "192.168.122.1", "52:54:00:aa:bb:cc"],
      ["home", "192.168.77.2", NO_MAC],
      ["tailscale0", "100.101.102.103", NO_MAC],
      ["ztks5abcde", "192.168.191.7", "a2:11:22:33:44:55"],
    ],
    ["Linux with its card in a bridge", ["br0", "192.168.1.5"], ["lxdbr0", "10.20.30.1"]],
    ["a Linux guest of VMware", ["ens192", "10.1.1.8", "00:50:56:9a:00:01"], ["tun0", "10.8.0.6", NO_MAC]],
    ["a rented machine", ["eth0", "203.0.113.7"], ["docker0", "172.17.0.1"], ["wg0", "10.0.0.2", NO_MAC]],
    [
      "macOS with a VPN, Parallels and a cable that leads nowhere",
      ["en0", "172.20.10.4"],
      ["utun4", "192.168.200.14", NO_MAC],
      ["bridge100", "192.168.64.1"],
      ["vnic0", "10.211.55.2"],
      ["feth3021", "192.168.192.20"],
      ["en5", "169.254.10.20"],
    ],
    [
      "Windows with WSL, VirtualBox, VMware and VPNs",
      ["Wi-Fi", "10.0.0.14"],
      ["vEthernet (WSL (Hyper-V firewall))", "172.25.48.1", "00:15:5d:01:02:03"],
      ["Ethernet 2", "192.168.56.1", "0a:00:27:00:00:0c"],
      ["VMware Network Adapter VMnet8", "192.168.80.1", "00:50:56:c0:00:08"],
      ["Ethernet 3", "192.168.250.31", "00:05:9a:3c:7a:00"],
      ["Local Area Connection", "192.168.255.6", "00:ff:5b:11:22:33"],
      ["Local Area Connection* 10", "192.168.137.1"],
      ["Radmin VPN", "26.10.20.30"],
    ],
    [
      "Windows with its card in a Hyper-V switch",
      ["vEthernet (External)", "192.168.0.12"],
      ["vEthernet (Default Switch)", "192.168.208.1", "00:15:5d:01:02:03"],
      ["vEthernet (Lab)", "192.168.100.1", "00:15:5d:01:02:04"],
    ],
  ])("%s", (_, home, ...rest) => {
    for (const rows of [
      [home, ...rest],
      [...rest, home],
    ]) {
      expect(originsOf(EVERYWHERE, machineWith(rows)).network).toBe(`http://${home[1]}:2567`);
    }
  });

  test("is none if only virtual networks are up", () => {
    const machine = machineWith([["docker0", "172.17.0.1"]]);
    expect(originsOf(EVERYWHERE, machine).network).toBeUndefined();
  });

  test.each(["172.17.0.2", "10.213.67.11", "192.168.215.2", "100.96.1.5"])(
    "is never a container's %s",
    (address) => {
      expect(banner(EVERYWHERE, machineWith([["eth0", address]], true))).not.toContain(address);
    },
  );

  test.each([
    ["127.0.0.1", "http://localhost:2567", undefined],
    ["::1", "http://[::1]:2567", undefined],
    ["10.8.0.6", "http://10.8.0.6:2567", "http://10.8.0.6:2567"],
    ["0.0.0.0", "http://localhost:2567", "http://192.168.1.5:2567"],
  ])("follows HOLDOUT_LISTEN=%s", (address, local, network) => {
    const machine = machineWith([["eth0", "192.168.1.5"]]);
    expect(originsOf({ address, port: 2567 }, machine)).toEqual({ local, network, others: [] });
  });
});

test("the banner shows the other interfaces and the public address", () => {
  const machine = machineWith([
    ["wg0", "10.0.0.2", NO_MAC],
    ["eth0", "192.168.1.5"],
  ]);
  expect(banner(EVERYWHERE, machine, "https://play.example.org").split("\n")).toEqual([
    "Holdout is running.",
    "  Local:   http://localhost:2567",
    "  Network: http://192.168.1.5:2567",
    "  Also:    http://10.0.0.2:2567 (wg0)",
    "  Public:  https://play.example.org",
    "",
  ]);
});

describe("the settings", () => {
  test.each([
    [{ HOLDOUT_PUBLIC_URL: "HTTPS://Play.Example.org:443/" }, { publicOrigin: "https://play.example.org" }],
    [{ HOLDOUT_PUBLIC_URL: "http://192.168.1.5:8080" }, { publicOrigin: "http://192.168.1.5:8080" }],
    [{ HOLDOUT_LISTEN: "localhost" }, { listenAddress: "127.0.0.1" }],
    [{ HOLDOUT_LISTEN: "[::1]" }, { listenAddress: "::1" }],
  ])("%o is accepted", (env, config) => {
    expect(readConfig(env)).toMatchObject(config);
  });

  test.each([
    ["HOLDOUT_PUBLIC_URL", "play.example.org", "must be a URL"],
    ["HOLDOUT_PUBLIC_URL", "play.example.org:2567", "must be a URL"],
    ["HOLDOUT_PUBLIC_URL", "https://example.org/holdout", "must have nothing but"],
    ["HOLDOUT_PUBLIC_URL", "https://example.org/?a", "must have nothing but"],
    ["HOLDOUT_PUBLIC_URL", "http://0.0.0.0:2567", "must be an address that players can open"],
    ["HOLDOUT_LISTEN", "127.0.0.1:2567", "must be one of this machine's IP addresses with no port"],
    ["HOLDOUT_LISTEN", "eth0", "must be one of this machine's IP addresses"],
  ])("%s=%s is refused", (name, value, cause) => {
    expect(() => readConfig({ [name]: value })).toThrow(`${name} ${cause}`);
  });

  test("a password in the public address is not printed", () => {
    expect(() => readConfig({ HOLDOUT_PUBLIC_URL: "https://ann:secret@example.org" })).toThrow(/a port\.$/);
  });
});

describe("GET /api/server", () => {
  async function start(env) {
    const machine = vi
      .spyOn(interfaces, "readMachine")
      .mockReturnValue(machineWith([["eth0", "192.168.1.5"]]));
    const server = await startTestServer({ env });
    onTestFinished(() => server.stop().finally(() => machine.mockRestore()));
    const ask = async (headers) =>
      json((await once(get(`${server.origin}/api/server`, { headers }), "response"))[0]);
    return { port: server.port, ask };
  }

  test("names the machine's address only to a browser that came straight to localhost", async () => {
    const { port, ask } = await start();
    expect(await ask()).toEqual({ protocol: 2, networkOrigin: `http://192.168.1.5:${port}` });
    for (const headers of [
      { host: `play.example.org:${port}` },
      { host: "localhost:1" },
      { host: "localhost" },
      { "x-forwarded-for": "127.0.0.1" },
      { forwarded: "for=127.0.0.1" },
    ]) {
      expect(await ask(headers)).toEqual({ protocol: 2 });
    }
  });

  test("names the public address, and no address on which the server does not listen", async () => {
    const { ask } = await start({
      HOLDOUT_LISTEN: "127.0.0.1",
      HOLDOUT_PUBLIC_URL: "https://play.example.org",
    });
    expect(await ask()).toEqual({ protocol: 2, publicOrigin: "https://play.example.org" });
  });
});

test("a link preview names the public address", async () => {
  // The page's source is enough for the tags.
  const client = fileURLToPath(new URL("../../../client", import.meta.url));
  const server = await startTestServer({ client, env: { HOLDOUT_PUBLIC_URL: "https://play.example.org" } });
  onTestFinished(() => server.stop());
  const code = await newTable(server.origin, await newPlayer(server.origin, "Ada"), "hive");
  const page = await (await fetch(`${server.origin}/t/${code}`)).text();
  expect(page).toContain(`"og:url" content="https://play.example.org/t/${code}"`);
  expect(page).toContain('"og:image" content="https://play.example.org/previews/hive.jpg"');
});
