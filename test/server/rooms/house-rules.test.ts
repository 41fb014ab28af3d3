import { afterEach, beforeEach, expect, test } from "vitest";
import { connect, hive } from "../../../sdk/index.ts";
import { startTestServer } from "../../support/server.ts";
import { describeStores } from "../../support/stores.ts";
import { call, newPlayer, newTable, startMatch, Visitor } from "../../support/visitors.ts";
import { Seeker } from "../features/queue/seeker.ts";

describeStores("a table with house rules", (newLocation) => {
  let setup: object;
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeEach(async () => {
    setup = { location: await newLocation() };
    server = await startTestServer(setup);
  });
  afterEach(() => server.stop());

  const get = async (path) => (await call(server.origin, "GET", path)).body;
  async function restart() {
    await server.stop();
    server = await startTestServer(setup);
  }

  test("is changed only by its host, asks guests again, and leaves the queue", async () => {
    const [ada, ben] = [await newPlayer(server.origin, "Ada"), await newPlayer(server.origin, "Ben")];
    const code = await newTable(server.origin, ada, "horror", {}, { listed: true });
    const [host, guest] = [
      await Visitor.join(server.origin, code, ada),
      await Visitor.join(server.origin, code, ben),
    ];
    await host.sit(["mara"]);
    await guest.sit(["teo"]);
    const fill = await Seeker.open(server.origin, `/tables/${code}/fill`, ada);
    await fill.reach("filling");
    const choose = (houseRules) => ["options", { options: { houseRules } }];

    expect((await guest.refusal(...choose({ teeth: true }))).code).toBe("not-host");
    expect((await host.refusal(...choose({ "costs.shoot": 9 }))).message).toMatch(/rule 19.*from 1 to 6/);
    await host.request(...choose({ teeth: true, "reinforcements.1.zombie": 0.3, "costs.step": 1 }));
    await guest.until(() => guest.view.options.houseRules);
    expect(guest.view.options.houseRules).toEqual({ teeth: 1, "reinforcements.1.zombie": 0.3 });
    expect(guest.view.seats[1].ready).toBe(false);
    expect((await fill.reach("refused")).refusal.message).toMatch(/house rules/);
    expect((await get("/lobby")).open.listings).toMatchObject([{ hasHouseRules: true, rated: false }]);

    await host.request(...choose({}));
    await guest.until(() => !guest.view.options.houseRules);
    expect((await get("/lobby")).open.listings[0]).not.toHaveProperty("hasHouseRules");
    await host.request(...choose({ darkness: 1 }));
    await guest.until(() => guest.view.options.houseRules);
    expect(guest.view.options.houseRules).toEqual({ darkness: 1 });
  });

  test("keeps them through a restart, in its replay and for a rematch", async () => {
    const houseRules = { "survivors.ap": 8 };
    const lineups = [["mara", "teo"], ["horde"]];
    const { code, players } = await startMatch(
      server.origin,
      "horror",
      lineups,
      { hordeSeat: true, houseRules },
      { listed: true },
    );
    await restart();
    const host = await Visitor.join(server.origin, code, players[0].player);
    expect(host.view.table.turn.ap).toBe(8);
    expect((await get("/lobby")).playing.listings).toMatchObject([{ hasHouseRules: true }]);
    await host.request("resign");
    expect((await get(`/tables/${code}/replay`)).content.differences).toEqual([
      { rule: 2, text: "every survivor's AP: 8, not 6" },
    ]);
    const rematch = await Visitor.join(server.origin, (await host.request("rematch")).code, host.player);
    expect(rematch.view.options.houseRules).toEqual(houseRules);
  });

  test("is opened and played through the package", async () => {
    const clients = [
      await connect(server.origin, { name: "Ann" }),
      await connect(server.origin, { name: "Bo" }),
    ];
    const link = await clients[0].openTable(hive, { houseRules: { minLocations: 10 } });
    const visits = await Promise.all(clients.map((client) => client.join(link)));
    for (const visit of visits) await visit.sit();
    await visits[0].request("start");
    await visits[1].until(() => visits[1].table);
    expect(visits[1].view.options.houseRules).toEqual({ minLocations: 10 });
    expect(visits[1].table.ring).toBe(10);
    await Promise.all(visits.map((visit) => visit.leave()));
  });
});
