import { on, once } from "node:events";
import { Protocol } from "@colyseus/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { GuardedSocket, PING_MS } from "../../../server/rooms/socket-guard.ts";

const JOIN = Uint8Array.of(Protocol.JOIN_ROOM);

async function connect(options) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`, options);
  const [[raw, { socket: tcp }]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  return { client, raw, tcp, socket: new GuardedSocket(raw, tcp, 100) };
}

async function join(options) {
  const connected = await connect(options);
  const { client, socket } = connected;
  socket.send(JOIN);
  await once(client, "message");
  await Promise.all([once(socket, "message"), client.send(JOIN)]);
  return connected;
}

test("a client cannot acknowledge a join that the room has not yet sent", async () => {
  const { client } = await connect();
  client.send(JOIN);
  expect((await once(client, "close"))[0]).toBe(1008);
});

test("a queued patch arrives as it was sent, though its buffer has been reused", async () => {
  const { client, socket } = await join();
  const messages = on(client, "message");
  const shared = new Uint8Array(50_000);
  const sent = [];
  client.pause();
  while (socket.bufferedAmount < 3 * shared.length)
    socket.send(shared.fill(sent.push(sent.length % 256) - 1));
  client.resume();
  for (const value of sent) expect((await messages.next()).value[0].at(-1)).toBe(value);
});

test("messages of any length keep their order, and arrive before a close", async () => {
  const { client, socket } = await join();
  const lengths = [1, 200, 70_000, 3];
  const received = [];
  client.on("message", ({ length }) => received.push(length));
  for (const length of lengths) socket.send(new Uint8Array(length));
  socket.close(4001);
  expect((await once(client, "close"))[0]).toBe(4001);
  expect(received).toEqual(lengths);
});

test("a last message and the close frame arrive, though the socket is destroyed in the same tick", async () => {
  const { client, tcp, socket } = await join();
  const received = [];
  client.on("message", ({ length }) => received.push(length));
  socket.send(new Uint8Array(3));
  socket.close(4001);
  tcp.destroy();
  expect([(await once(client, "close"))[0], received]).toEqual([4001, [3]]);
});

test("the messages of one tick are written together, unless they are long", async () => {
  const { client, tcp, socket } = await join();
  socket.send(new Uint8Array(10));
  socket.send(new Uint8Array(10));
  expect(tcp.writableCorked).toBe(1);
  await once(client, "message");
  socket.send(new Uint8Array(tcp.writableHighWaterMark));
  expect(tcp.writableCorked).toBe(0);
});

test("a socket stays open while it answers pings, and is closed once it has missed three", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { client, raw, socket } = await join({ autoPong: false });
  const nextPing = () => Promise.all([once(client, "ping"), vi.advanceTimersToNextTimer()]);
  for (let ping = 0; ping < 3; ping++) {
    await nextPing();
    client.pong();
    await once(raw, "pong");
  }
  for (let ping = 0; ping < 3; ping++) await nextPing();
  vi.advanceTimersToNextTimer();
  await once(socket, "close");
  expect(vi.getTimerCount()).toBe(0);
});

test("a socket that sends messages is not pinged, and is silent only until its next message", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const { client, socket } = await join({ autoPong: false });
  const sendMessage = () => Promise.all([once(socket, "message"), client.send(Uint8Array.of(Protocol.PING))]);
  for (let message = 0; message < 3; message++) {
    await sendMessage();
    vi.advanceTimersByTime(PING_MS - 1);
    expect(socket.isSilent).toBe(false);
  }
  vi.advanceTimersByTime(1);
  expect(socket.isSilent).toBe(true);
  await sendMessage();
  expect(socket.isSilent).toBe(false);
});
