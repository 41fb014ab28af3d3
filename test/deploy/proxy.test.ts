import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { PING_MS } from "../../server/rooms/socket-guard.ts";
import { describeWith } from "../support/needs.ts";
import { startProxy } from "../support/proxy.ts";

/** Stands in for a node, to show what reaches one and to fail on cue. With no `answer` it is frozen. */
async function startNode(answer) {
  const heard = [];
  const http = createServer((request, response) => {
    heard.push(request);
    answer?.(request, response);
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address();
  const stop = () => once(http.close(), "close");
  onTestFinished(() => void http.close().closeAllConnections());
  return { http, port, heard, stop, start: () => once(http.listen(port, "127.0.0.1"), "listening") };
}

const ok = (_, response) => response.end("ok");

test("a frozen node is avoided for longer than it takes to cut its sockets and give up on a join", () => {
  const seconds = (file, setting) =>
    [...readFileSync(`deploy/${file}`, "utf8").matchAll(setting)].map(([, found]) => Number(found));
  const [request, socket] = seconds("nginx.conf", /proxy_read_timeout (\d+)s/g);
  const avoided = seconds("nodes.conf", /fail_timeout=(\d+)s/g);
  expect(avoided.map((each) => each > socket + request)).toEqual([true, true]);
});

test("a quiet socket is pinged well before the proxy would cut it", () => {
  const [, seconds] = /location @socket \{[^}]*proxy_read_timeout (\d+)s/.exec(
    readFileSync("deploy/nginx.conf", "utf8"),
  );
  expect(seconds * 1000 - PING_MS).toBeGreaterThanOrEqual(1000);
});

describeWith("nginx", "the proxy", (nginx) => {
  /** Its first request goes to the first node. */
  async function before(...nodes) {
    const proxy = await startProxy(
      nginx,
      nodes.map(({ port }) => port),
    );
    onTestFinished(() => proxy.remove());
    const status = async (path, method = "GET") => (await fetch(proxy.origin + path, { method })).status;
    return { ...proxy, status };
  }

  test("tells a node who asked, whatever the visitor claims", async () => {
    const node = await startNode(ok);
    const { origin, port } = await before(node);
    const claims = ["x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip", "forwarded"];
    await fetch(origin, { headers: claims.map((name) => [name, "claimed"]) });
    const { headers } = node.heard[0];
    expect(headers).toMatchObject({
      host: `127.0.0.1:${port}`,
      "x-forwarded-for": "127.0.0.1",
      "x-forwarded-proto": "http",
    });
    expect(JSON.stringify(headers)).not.toContain("claimed");
  });

  test("passes sockets on, round a dead node, and logs no query string", async () => {
    const [dead, live] = [await startNode(), await startNode()];
    await dead.stop();
    new WebSocketServer({ server: live.http }).on("connection", (socket, { url }) => socket.send(url));
    const proxy = await before(dead, live);
    const socket = new WebSocket(`${proxy.origin}/node/room?sessionId=ticket`);
    expect(String(await once(socket, "message"))).toBe("/node/room?sessionId=ticket,false");
    socket.close();
    await expect
      .poll(proxy.accessLog)
      .toMatchObject([{ path: "/node/room", status: 101, tried: [dead.port, live.port] }]);
    expect(proxy.printed()).not.toContain("ticket");
  });

  test("sends a socket on from a node that cannot reach its room, and goes on using that node", async () => {
    const [cutOff, live] = [await startNode(ok), await startNode(ok)];
    cutOff.http.on("upgrade", (_, socket) => socket.end("HTTP/1.1 404 Not Found\r\n\r\n"));
    new WebSocketServer({ server: live.http });
    const proxy = await before(cutOff, live);
    const socket = new WebSocket(`${proxy.origin}/node/room?sessionId=ticket`);
    await once(socket, "open");
    socket.close();
    await expect.poll(proxy.accessLog).toMatchObject([{ status: 101, tried: [cutOff.port, live.port] }]);
    for (let count = 0; count < 4; count++) await proxy.status("/");
    expect(cutOff.heard).not.toEqual([]);
  });

  test("holds no event back", async () => {
    const node = await startNode((_, response) =>
      response.writeHead(200, { "Content-Type": "text/event-stream" }).write("data: 1\n\n"),
    );
    const { body } = await fetch(`${(await before(node)).origin}/api/lobby?page=1`);
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    expect((await reader.read()).value).toBe("data: 1\n\n");
    await reader.cancel();
  });

  test("sends a join on from a frozen node, which it then avoids, but sends no other POST twice", async () => {
    const posts = ["/api/tables/ABCDEF/join", "/api/queues/hive/join", "/api/tables"].map(async (path) => {
      const [frozen, live] = [await startNode(), await startNode(ok)];
      const { status } = await before(frozen, live);
      const answer = [await status(path, "POST"), live.heard.length];
      expect([await status("/"), await status("/"), frozen.heard.length]).toEqual([200, 200, 1]);
      return answer;
    });
    expect(await Promise.all(posts)).toEqual([
      [200, 1],
      [200, 1],
      [504, 0],
    ]);
  });

  test("answers every request while the nodes restart one straight after the other", async () => {
    const nodes = [await startNode(ok), await startNode(ok)];
    const { status } = await before(...nodes);
    for (const node of nodes) {
      await node.stop();
      for (let count = 0; count < 4; count++) expect(await status("/api/tables", "POST")).toBe(200);
      await node.start();
    }
  });

  test("fetches an asset from the node that has it, and compresses it", async () => {
    const script = "play();".repeat(1000);
    const release = (name) => (request, response) =>
      response
        .writeHead(request.url === `/assets/${name}.js` ? 200 : 404, { "Content-Type": "text/javascript" })
        .end(script);
    const { origin, status } = await before(await startNode(release("old")), await startNode(release("new")));
    for (const name of ["new", "new", "old", "old"]) {
      const response = await fetch(`${origin}/assets/${name}.js`);
      expect([response.status, response.headers.get("content-encoding")]).toEqual([200, "gzip"]);
      expect(await response.text()).toBe(script);
    }
    expect(await status("/assets/neither.js")).toBe(404);
  });
});
