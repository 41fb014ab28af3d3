import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Kysely } from "kysely";
import { expect, onTestFinished } from "vitest";
import { IDENTITY_SETTING } from "../../server/match/store/restores.ts";
import { connectPostgres } from "../../server/store/connect.ts";
import { sqliteDialect } from "../../server/store/sqlite.ts";
import { v3Content } from "../../shared/games/horror/upgrade/v3-content.ts";
import { toV4Content } from "../../shared/games/horror/upgrade/v4-content.ts";
import { v5FromV4 } from "../../shared/games/horror/upgrade/v5-content.ts";
import { times } from "../../shared/util/collections.ts";
import { Party } from "../chaos/party.ts";
import { unsupervised } from "../chaos/supervisor.ts";
import { campaigner, resignMission, startMission } from "../support/campaigns.ts";
import { FakeClock } from "../support/clock.ts";
import { seededRandom } from "../support/dice.ts";
import { author } from "../support/published-packs.ts";
import { startTestServer } from "../support/server.ts";
import { query } from "../support/stores.ts";
import { call, Visitor } from "../support/visitors.ts";

const FIXTURES = "test/fixtures/stores";
/** Of items, in every old match. */
const DECK_SIZE = 30;

export const KEPT_STORES = readdirSync(FIXTURES);

/** Puts a fixture in an empty store, and gives what its players knew when it was made. */
export async function restore(name, { url, folder }) {
  const path = (file) => join(FIXTURES, name, file);
  // Without its identity, a dump stands for the store itself and not for a restored copy, so it keeps its seeds.
  const forget = `delete from public.settings where name = '${IDENTITY_SETTING}'`;
  if (url) await query(url, `${readFileSync(path("postgres.sql"), "utf8")};${forget}`);
  else copyFileSync(path("holdout.sqlite"), join(folder, "holdout.sqlite"));
  return JSON.parse(readFileSync(path(url ? "postgres.json" : "sqlite.json"), "utf8"), asMigrated);
}

/** Does `work` on a store without upgrading it. */
export async function withOldStore({ url, folder }, work) {
  const db = url ? await connectPostgres(url, {}) : new Kysely({ dialect: sqliteDialect(folder) });
  await work(db).finally(() => db.destroy());
}

/** A JSON reviver that gives recorded events, content and tables the shapes that the migrations store. */
export function asMigrated(_key, value) {
  if (value?.type === "reinforced" && !value.monsters) {
    const { type, zombies, others = [] } = value;
    return { type, monsters: [...Array(zombies).fill("zombie"), ...others] };
  }
  if (value?.packSize !== undefined) return v5FromV4.parse(toV4Content(v3Content.parse(value)));
  if (value?.monsters?.zombie?.look?.figure) return v5FromV4.parse(value);
  if (value?.deckLeft === undefined) return value;
  const {
    deckLeft,
    itemsDrawn = times(DECK_SIZE - deckLeft, () => expect.any(String)),
    bioWeaponSeen,
    ...table
  } = value;
  const draws = itemsDrawn.map((card) => ({ deck: "items", card }));
  return { ...table, draws, seen: bioWeaponSeen ? ["bioWeapon"] : [] };
}

async function expectPacksToPlay({ origin }, { original, copy, table }) {
  const host = author(origin, table.host);
  expect([await host.read(original.id), await host.read(copy.id)]).toMatchObject([original, copy]);
  expect((await host.ask("GET", "/packs")).packs).toMatchObject([{ id: original.id }]);
  // A stored document is not checked as it is loaded, so a migration has to keep it valid.
  expect((await host.publish(await host.download(copy.id))).name).toBe("Deeper");

  const visitor = await Visitor.join(origin, table.code, table.host);
  await visitor.sit(["ivy", "oak"]);
  await visitor.request("start");
  await visitor.reach(1);
  expect(visitor.content.mission.name).toBe("The Cellar");
  await visitor.leave();
}

/** Starts a server on a store, holds it against what its players knew, and plays every match to its end. */
export async function expectToPlayOn(location, { now, gangs, tables, campaigns = [], packs, draft }) {
  const clock = new FakeClock(now);
  const server = await startTestServer({ location, clock });
  onTestFinished(() => server.stop());
  const get = async (path, token) => (await call(server.origin, "GET", path, { token })).body;

  expect(await get("/me/lineups/hive", gangs.token)).toMatchObject(gangs.saved);
  if (draft) expect(await get("/me/drafts/000000000001", gangs.token)).toEqual(draft);
  for (const { token, ...player } of tables.flatMap(({ players }) => players)) {
    expect(await get("/me", token)).toMatchObject(player);
  }

  for (const { code, players, known } of campaigns) {
    const members = players.map((player) => campaigner(server.origin, code, player));
    expect(await members[0].read()).toMatchObject(known);
    const match = await startMission(members);
    await resignMission(members, match);
    expect((await members[0].read()).chapters).toEqual([...known.chapters, match]);
  }

  if (packs) await expectPacksToPlay(server, packs);

  const parties = tables.map((table) => new Party(unsupervised(server), table));
  for (const [index, party] of parties.entries()) {
    // Some fixtures note who was watching, which no store holds.
    delete tables[index].known.view.watchers;
    // A later version may show more than was known then, but never less.
    expect(await party.known()).toMatchObject(tables[index].known);
  }

  const daily = parties.find(({ view }) => view.midnight);
  const { version, midnight, table } = daily.view;
  await clock.advanceTo(midnight);
  await daily.together((visitors) => Promise.all(visitors.map((visitor) => visitor.reach(version + 1))));
  expect(daily.table.day).toBe(table.day + 1);

  const random = seededRandom(1);
  for (const party of parties) {
    const { undoSeat, version } = party.view;
    if (undoSeat !== undefined) expect(await party.ask(undoSeat)).toEqual({ version: version + 1 });
    await party.start();
    await party.finish(random);
  }
}
