import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { horrorPacks } from "../../../shared/games/horror/pack-format.ts";
import { startTestServer } from "../../support/server.ts";
import { call, newPlayer, newTable } from "../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const api = (...request) => call(server.origin, ...request);

test("GET /healthz answers 200", async () => {
  expect((await fetch(`${server.origin}/healthz`)).status).toBe(200);
});

test("GET /pack.schema.json gives any origin the JSON Schema of a pack", async () => {
  const response = await fetch(`${server.origin}/pack.schema.json`);
  expect(response.headers.get("access-control-allow-origin")).toBe("*");
  expect(await response.json()).toEqual(horrorPacks.jsonSchema());
});

test("a name is tidied, kept as text, and can be changed", async () => {
  const { token, name } = await newPlayer(server.origin, "  <b>Zoë</b>\n\u202e影 ");
  expect(name).toBe("<b>Zoë</b> 影");
  await api("PATCH", "/me", { token, body: { name: "Zo", id: "someone-else" } });
  expect((await api("GET", "/me", { token })).body).toEqual({
    id: expect.not.stringMatching("someone"),
    name: "Zo",
  });
});

test.each([
  [" \u200b ", "A name needs at least one visible character."],
  ["x".repeat(10_000), "A name can have at most 24 characters."],
  [7, 'Invalid input: expected string, received number in "name".'],
])("a bad name is refused with its cause (%#)", async (name, message) => {
  expect(await api("POST", "/players", { body: { name } })).toEqual({
    status: 400,
    body: { code: "malformed", message },
  });
});

test("a table needs a player, a known game and valid options", async () => {
  const { token } = await newPlayer(server.origin, "Ann");
  expect((await api("POST", "/tables", { body: { game: "horror" } })).status).toBe(401);
  expect((await api("POST", "/tables", { token, body: { game: "chess" } })).body.message).toMatch(
    /"chess".*"horror"/,
  );
  const tooLong = await api("POST", "/tables", { token, body: { game: "horror", options: { tiles: 99 } } });
  expect(tooLong).toMatchObject({ status: 400, body: { message: expect.stringContaining('"tiles"') } });
});

test("a code opens its table in any letter case, and a wrong one opens nothing", async () => {
  const code = await newTable(server.origin, await newPlayer(server.origin, "Ann"), "horror");
  expect((await api("POST", `/tables/${code.toLowerCase()}/join`)).body.roomId).toBe(code);
  expect(await api("POST", "/tables/BBBBBBBB/join")).toMatchObject({
    status: 404,
    body: { code: "unknown-table" },
  });
});

test("a body that is not JSON is refused with its cause", async () => {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${server.origin}/api/players`, { method: "POST", headers, body: "{name" });
  expect(response.status).toBe(400);
  expect((await response.json()).message).toMatch(/cannot be read.*JSON/);
});

test("a client cannot open a room through Colyseus's own routes", async () => {
  await expect(new Client(server.origin).create("match", { code: "BBBBBBBB" })).rejects.toMatchObject({
    code: 404,
  });
});
