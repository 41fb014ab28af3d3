import { afterAll, beforeAll, expect, test } from "vitest";
import { READY_MADE } from "../../../../shared/games/hive/content/ready-made.ts";
import { MAX_SAVED_LINEUPS } from "../../../../shared/protocol/players.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer, newTable, Visitor } from "../../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const [hounds, watch] = READY_MADE.map(({ gang }) => gang);
const spyrers = READY_MADE.at(-1).gang;

async function newShelf() {
  const { token } = await newPlayer(server.origin, "Ann");
  return (method, path, lineup?) =>
    call(server.origin, method, `/me/lineups/${path}`, { token, body: lineup && { lineup } });
}

async function tableOfTwo() {
  const players = await Promise.all(["Ann", "Bob"].map((name) => newPlayer(server.origin, name)));
  const code = await newTable(server.origin, players[0], "hive");
  const [ann, bob] = await Promise.all(players.map((player) => Visitor.join(server.origin, code, player)));
  return { code, ann, bob };
}

test("lineups are saved, replaced and deleted by name, for one player and one game", async () => {
  const [mine, theirs] = [await newShelf(), await newShelf()];
  const name = "影 / 100%?";
  const path = `hive/${encodeURIComponent(name)}`;
  await mine("PUT", path, hounds);
  await mine("PUT", "hive/Other", spyrers);
  await mine("PUT", path, watch);
  await theirs("DELETE", path);

  expect((await mine("GET", "hive")).body).toEqual([
    { name, lineup: watch },
    { name: "Other", lineup: spyrers },
  ]);
  expect((await theirs("GET", "hive")).body).toEqual([]);
  expect((await mine("GET", "horror")).body).toEqual([]);
  expect((await mine("DELETE", path)).body).toEqual([{ name: "Other", lineup: spyrers }]);
});

test("saving needs a player, a known game, a name and that game's kind of lineup", async () => {
  const ask = await newShelf();
  expect((await call(server.origin, "GET", "/me/lineups/hive")).status).toBe(401);
  expect((await ask("PUT", "chess/A", hounds)).body.message).toMatch(/no game called "chess"/);
  expect((await ask("PUT", "hive/%20", hounds)).body.message).toMatch(/visible character/);
  expect((await ask("PUT", "hive/A")).status).toBe(400);
  expect((await ask("PUT", "horror/A", hounds)).status).toBe(400);
  expect((await ask("PUT", "horror/A", ["mara"])).status).toBe(200);
});

test("a full shelf refuses a new name, but not a replacement", async () => {
  const ask = await newShelf();
  for (let n = 0; n < MAX_SAVED_LINEUPS; n++) await ask("PUT", `hive/${n}`, hounds);
  expect(await ask("PUT", "hive/More", hounds)).toMatchObject({ status: 409, body: { code: "too-many" } });
  expect((await ask("PUT", "hive/0", watch)).body).toHaveLength(MAX_SAVED_LINEUPS);
});

test("until the start, a gang is in no frame sent to an opponent or a spectator", async () => {
  const { code, ann, bob } = await tableOfTwo();
  const early = await Visitor.join(server.origin, code);
  await ann.sit(hounds);
  await bob.sit(watch);
  const late = await Visitor.join(server.origin, code);
  // An answer comes after every frame that was sent before it.
  await Promise.all([ann, bob, early, late].map((visitor) => visitor.request("log", { before: 9 })));

  const secrets = [hounds.name, hounds.emblem, ...hounds.members.map(({ name }) => name), "charger"];
  const seenBy = ({ frames }) => secrets.filter((secret) => Buffer.concat(frames).includes(secret));
  expect([ann, bob, early, late].map(seenBy)).toEqual([secrets, [], [], []]);

  await ann.request("start");
  await late.reach(1);
  expect(seenBy(late)).toEqual(secrets);
});

test("a second Spyre Hunt Team is refused until the first is taken back", async () => {
  const { ann, bob } = await tableOfTwo();
  await ann.sit(spyrers);
  await bob.sit();
  expect(await bob.refusal("lineup", { lineup: spyrers })).toMatchObject({ code: "taken" });
  expect(bob.view.seats.map(({ claims }) => claims)).toEqual([["spyre"], []]);

  await ann.request("lineup", {});
  await bob.request("lineup", { lineup: spyrers });
  expect(bob.view.seats.map(({ claims }) => claims)).toEqual([[], ["spyre"]]);
});
