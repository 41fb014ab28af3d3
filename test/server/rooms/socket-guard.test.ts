import { on, once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { PING_MS, RoomSocket } from "../../../server/rooms/socket.ts";

async function connected(options) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: RoomSocket });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[socket]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { client, socket };
}

test("a patch arrives as it was sent, though its buffer is used again before it has left", async () => {
  const { client, socket } = await connected();
  const messages = on(client, "message");
  const shared = new Uint8Array(1);
  for (const value of [1, 2]) socket.send(shared.fill(value).subarray());
  for (const value of [1, 2]) expect([...(await messages.next()).value[0]]).toEqual([value]);
});

test("messages of any length keep their order, and arrive before a close", async () => {
  const { client, socket } = await connected();
  const lengths = [1, 200, 70_000, 3];
  const heard = [];
  client.on("message", ({ length }) => heard.push(length));
  for (const length of lengths) socket.send(new Uint8Array(length));
  socket.close(4001);
  expect((await once(client, "close"))[0]).toBe(4001);
  expect(heard).toEqual(lengths);
});

test("a socket stays open while it answers pings, and is closed once it has missed three", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { client, socket } = await connected({ autoPong: false });
  const nextPing = () => Promise.all([once(client, "ping"), vi.advanceTimersToNextTimer()]);
  for (let ping = 0; ping < 3; ping++) {
    await nextPing();
    client.pong();
    await once(socket, "pong");
  }
  for (let ping = 0; ping < 3; ping++) await nextPing();
  vi.advanceTimersToNextTimer();
  await once(socket, "close");
  expect(vi.getTimerCount()).toBe(0);
});

test("a socket that sends messages is not pinged, and is silent only until it speaks again", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { client, socket } = await connected({ autoPong: false });
  const speak = () => Promise.all([once(socket, "message"), client.send("hello")]);
  for (let message = 0; message < 3; message++) {
    await speak();
    vi.advanceTimersByTime(PING_MS - 1);
    expect(socket.isSilent).toBe(false);
  }
  vi.advanceTimersByTime(1);
  expect(socket.isSilent).toBe(true);
  await speak();
  expect(socket.isSilent).toBe(false);
});
