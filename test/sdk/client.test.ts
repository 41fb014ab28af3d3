import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { connect, hive, horror, PROTOCOL_VERSION } from "../../sdk/index.ts";
import { formatCode } from "../../shared/protocol/codes.ts";
import { freePort } from "../support/ports.ts";
import { startTestServer } from "../support/server.ts";
import { duelAt, nextMove, visitOf } from "./visits.ts";

const server = await startTestServer();
afterAll(() => server.stop());

const { origin } = server;
const ann = await connect(origin, { name: "Ann" });
const refusalOf = (promise) =>
  promise.then(
    () => "no refusal",
    (error) => error.refusal ?? error,
  );

describe("links", () => {
  test("a table is found by its link or its code, as people paste them", async () => {
    const link = await ann.openTable(horror);
    const code = link.slice(-8);
    const links = [` ${link}\r\n`, `${link}/`, `${link}?from=chat#top`, link.toUpperCase(), `${link}.`];
    for (const pasted of links) expect((await connect(pasted, ann.identity)).origin).toBe(origin);
    for (const pasted of [...links, code, formatCode(code).toLowerCase()])
      expect((await visitOf(ann, pasted)).view.code).toBe(code);
  });

  test.each(["", "BCDFGHJK", "localhost:2567/t/BCDFGHJK", "ws://localhost:2567", undefined])(
    "%j is no server's address",
    async (link) => {
      expect(await refusalOf(connect(link, { name: "Bo" }))).toEqual({
        code: "malformed",
        message: `${JSON.stringify(link)} is not a link such as http://localhost:2567/t/BCDFGHJK.`,
      });
    },
  );

  test.each(["/", "/t/BCDF", "/t/BCDFGHJKM", "/leaderboard"])("%s is no table's link", async (path) => {
    expect(await refusalOf(ann.join(origin + path))).toEqual({
      code: "unknown-table",
      message: `"${origin}${path}" is not a table's link or code.`,
    });
  });

  test("a table of another game is refused", async () => {
    expect(await refusalOf(ann.join(await ann.openTable(horror), hive))).toEqual({
      code: "malformed",
      message: 'That table plays "horror", not "hive".',
    });
  });
});

describe("a game's id", () => {
  test("does in place of the game", async () => {
    const link = await ann.openTable("hive", { teams: 3 });
    const visit = await ann.join(link, "hive");
    onTestFinished(() => visit.leave());
    expect([visit.game, visit.view.options.teams]).toEqual([hive, 3]);
    expect((await refusalOf(ann.join(link, "horror"))).message).toBe(
      'That table plays "hive", not "horror".',
    );
  });

  test("that the server does not know is named in the refusal", async () => {
    expect(await refusalOf(ann.openTable("chess"))).toEqual({
      code: "malformed",
      message: expect.stringContaining("chess"),
    });
  });
});

describe("other servers", () => {
  async function answering(status, body) {
    const other = createServer((_, response) => response.writeHead(status).end(body)).listen(0, "127.0.0.1");
    onTestFinished(() => other.close().closeAllConnections());
    await once(other, "listening");
    return `http://127.0.0.1:${other.address().port}`;
  }

  test.each([
    ["nothing", async () => `http://127.0.0.1:${await freePort()}`],
    ["a page", () => answering(200, "<p>Hello")],
    ["other JSON", () => answering(200, "null")],
    ["another program's error", () => answering(404, '{"code":404,"message":"Not found"}')],
  ])("where %s answers, the address is named", async (_, start) => {
    const address = await start();
    const { message } = await refusalOf(connect(address, { name: "Bo" }));
    expect(message).toBe(`No Holdout server answers at ${address}.`);
  });

  test("another version of the protocol is refused", async () => {
    const address = await answering(200, '{"protocol":99}');
    const { message } = await refusalOf(connect(address, { name: "Bo" }));
    expect(message).toBe(
      `${address} speaks version 99 of the protocol, and this client version ${PROTOCOL_VERSION}.`,
    );
  });
});

describe("a seat", () => {
  test("comes back with its token, and with no other", async () => {
    const { link, guest, visits } = await duelAt(origin);
    await visits[1].leave();
    const back = await visitOf(await connect(link, { token: guest.identity.token }), link);
    await back.sit();
    expect([back.seat, back.table]).toEqual([1, visits[0].table]);
    expect(await refusalOf(connect(link, { token: "wrong" }))).toMatchObject({ code: "unknown-player" });
    expect(await refusalOf((await visitOf(ann, link)).sit())).toMatchObject({ code: "already-started" });
  });

  test("is taken back from a stand-in by moves(), and not by joining", async () => {
    const { link, guest, visits } = await duelAt(origin);
    await visits[1].request("standIn", { seat: 1 });
    await visits[1].leave();
    const back = await visitOf(guest, link);
    expect(back.view.seats[1].standIn).toBe(true);
    const move = back.moves().next();
    await back.until(({ seats }) => !seats[1].standIn);
    await visits[0].request("resign");
    await move;
  });

  test("takes a lineup that is free, and is ready again when the host changes the table", async () => {
    const link = await ann.openTable(horror);
    const host = await visitOf(ann, link);
    const guest = await visitOf(await connect(origin, { name: "Bo" }), link);
    await host.sit();
    await guest.sit();
    const move = guest.moves().next();
    await host.request("options", { options: { difficulty: "hard" } });
    await host.until(({ seats }) => seats[1].ready);
    await host.request("start");
    await host.request("resign");
    expect((await move).value.seat).toBe(1);
  });

  test("throws for an intent against the rules, and gives false for one that came too late", async () => {
    const { visits } = await duelAt(origin);
    const { play, intent } = await nextMove(visits);
    expect(await refusalOf(play({ type: "promote", unit: "nobody" }))).toHaveProperty("rule");
    expect(await play(intent)).toBe(true);
    expect(await play(intent)).toBe(false);
  });
});

describe("whatever waits", () => {
  async function waiting() {
    const link = await ann.openTable(hive);
    const client = await connect(origin, { name: "Bo" });
    const visit = await visitOf(client, link);
    await visit.sit();
    return { link, client, visit, ended: refusalOf(visit.moves().next()) };
  }

  test("is told when the host removes the player", async () => {
    const { link, client, ended } = await waiting();
    await (await visitOf(ann, link)).request("kick", { player: client.identity.id });
    expect(await ended).toMatchObject({ code: "removed" });
  });

  test("is told when the program leaves", async () => {
    const { visit, ended } = await waiting();
    await visit.leave();
    const left = { code: "not-now", message: "You have left this table." };
    expect([await ended, await refusalOf(visit.request("stand"))]).toEqual([left, left]);
  });

  test("is given its own error, and the visit goes on", async () => {
    const { visit } = await waiting();
    const fault = refusalOf(visit.until(({ seats }) => seats[0].name === "Cy"));
    await visit.request("stand");
    expect(await fault).toBeInstanceOf(TypeError);
    await visit.sit();
    expect(visit.seat).toBe(0);
  });
});
