import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { Protocol } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { describeWith } from "../support/needs.ts";
import { startProxy } from "../support/proxy.ts";
import { startTestServer } from "../support/server.ts";
import { newPlayer, newTable } from "../support/visitors.ts";

const SELF_SIGNED =
  "req -x509 -newkey rsa:2048 -nodes -subj /CN=holdout -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";

describeWith("nginx", "the proxy with a certificate", (nginx) => {
  test("takes a join over HTTPS and its socket over WSS, and redirects plain HTTP", async () => {
    const certificates = mkdtempSync(join(tmpdir(), "holdout-certificates-"));
    onTestFinished(() => rmSync(certificates, { recursive: true }));
    execFileSync("openssl", SELF_SIGNED.split(" "), { cwd: certificates, stdio: "ignore" });
    const ca = readFileSync(join(certificates, "fullchain.pem"));
    const server = await startTestServer();
    onTestFinished(() => server.stop());
    const proxy = await startProxy(nginx, [server.port], { certificates });
    onTestFinished(() => proxy.remove());
    const code = await newTable(server.origin, await newPlayer(server.origin, "Ada"), "hive");

    const asking = request(`${proxy.origin}/api/tables/${code}/join`, { method: "POST", ca }).end();
    const { processId, roomId, sessionId } = await json((await once(asking, "response"))[0]);
    const socket = new WebSocket(
      `wss://127.0.0.1:${proxy.port}/${processId}/${roomId}?sessionId=${sessionId}`,
      {
        ca,
      },
    );
    const [greeting] = await once(socket, "message");
    socket.close();
    expect(greeting[0]).toBe(Protocol.JOIN_ROOM);

    const plain = await fetch(`http://127.0.0.1:${proxy.port}/t/${code}`, { redirect: "manual" });
    expect(plain.headers.get("location")).toBe(`${proxy.origin}/t/${code}`);
  });
});
