import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { storedBytes } from "../../../../server/features/packs/store.ts";
import { DAY_MS, HOUR_MS } from "../../../../server/platform/time/spans.ts";
import { FakeClock } from "../../../support/clock.ts";
import { buildProgram } from "../../../support/process.ts";
import { newAuthor, packNamed, startPackMatch } from "../../../support/published-packs.ts";
import { endMatch, VICTORY } from "../../../support/scripted-ending.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores, envOf } from "../../../support/stores.ts";
import { Visitor } from "../../../support/visitors.ts";

let program: Awaited<ReturnType<typeof buildProgram>>;
beforeAll(async () => {
  program = await buildProgram();
});
afterAll(() => program.remove());

describeStores("the upkeep of packs", (newLocation) => {
  async function start(settings = {}) {
    const location = await newLocation();
    const server = await startTestServer({ location, ...settings });
    onTestFinished(() => server.stop());
    const rows = (table) => server.store.db.selectFrom(table).selectAll().execute();
    const [ann, bo] = [await newAuthor(server.origin, "Ann"), await newAuthor(server.origin, "Zoë")];
    return { server, rows, ann, bo, holdout: (...words) => program.run(words, envOf(location)) };
  }

  test("a withdrawn version's document goes with its last match, and its plays stay", async () => {
    const clock = new FakeClock();
    const { server, rows, ann } = await start({ clock, env: { HOLDOUT_KEEP_DAYS: "30" } });
    async function documentsAfter(days) {
      clock.skipTo(clock.now() + days * DAY_MS);
      await clock.advanceBy(HOUR_MS);
      const documents = await rows("pack_documents");
      expect(await storedBytes(server.store.db)).toBe(
        Buffer.byteLength(documents.map(({ document }) => document).join("")),
      );
      return documents.map(({ document }) => JSON.parse(document).name).sort();
    }
    const ids = [];
    for (const name of ["Kept", "Played", "Unplayed"]) ids.push((await ann.publish(packNamed(name))).id);
    await endMatch(server, await startPackMatch(server.origin, ann, ids[1]), [VICTORY]);
    for (const id of ids.slice(1)) await ann.withdraw(id);

    expect(await documentsAfter(1)).toEqual(["Kept", "Played"]);
    expect(await documentsAfter(30)).toEqual(["Kept"]);
    expect(await ann.publish(packNamed("Played"))).toMatchObject({ id: ids[1], missions: 2, wins: 1 });
    expect(await documentsAfter(1)).toEqual(["Kept", "Played"]);
  });

  test("a deleted profile leaves no trace, and other people's tables play on", async () => {
    const { server, rows, ann, bo } = await start();
    const { id } = await bo.publish(packNamed("Cellar"));
    await bo.list(id);
    const copy = await ann.publish({ ...(await ann.download(id)), name: "Copy" });
    const code = await startPackMatch(server.origin, ann, id);
    expect(await bo.ask("GET", "/me/recovery/advice")).toEqual({ advised: true });
    await bo.ask("DELETE", "/me");

    const stored = JSON.stringify([
      await rows("packs"),
      await rows("pack_documents"),
      await ann.download(copy.id),
    ]);
    for (const trace of [bo.player.id, bo.player.name]) expect(stored).not.toContain(trace);
    expect((await ann.ask("GET", "/packs")).packs).toEqual([]);
    expect((await ann.ask("GET", `/tables/${code}/pack`)).name).toBe("Cellar");
  });

  test("the operator finds a pack and unpublishes it, and nobody can publish it again unchanged", async () => {
    const { server, ann, bo, holdout } = await start();
    const pack = packNamed('Say "$&"');
    const [{ id }, twin] = [await ann.publish(pack), await bo.publish(pack)];
    const copy = await bo.publish({ ...(await bo.download(id)), name: "Copy" });
    await ann.list(id);
    const code = await startPackMatch(server.origin, ann, id);

    expect((await holdout("packs")).stdout.trim().split("\n")).toHaveLength(3);
    expect((await holdout("packs", "ANN")).stdout.split(/ {2,}/)).toEqual([
      id,
      expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
      "listed",
      "plays=0",
      expect.stringMatching(/^bytes=\d+$/),
      String.raw`"Say \"$&\""`,
      `by "Ann" (${ann.player.id})\n`,
    ]);
    expect((await holdout("remove", "pack", `${server.origin}/packs/${id}`)).stdout).toContain(
      "Identical copies unpublished: 1.",
    );
    expect(await holdout("remove", "pack", "nothing")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("holdout packs"),
    });

    for (const gone of [id, twin.id]) expect((await bo.read(gone)).message).toMatch(/unpublished this pack/);
    await ann.withdraw(id);
    for (const each of [ann, await newAuthor(server.origin, "Cy")])
      expect((await each.publish(pack)).code).toBe("removed");
    expect((await bo.read(copy.id)).credits).toEqual([{ name: "A removed pack", author: "Ann" }]);
    expect((await ann.ask("GET", "/packs")).packs).toEqual([]);
    expect((await ann.ask("GET", `/tables/${code}/pack`)).name).toBe(pack.name);
  });

  test("the lobby stops naming an unpublished pack, even as its table changes", async () => {
    const { server, ann, bo, holdout } = await start();
    const [rude, kept] = [await ann.publish(packNamed("Rude")), await bo.publish(packNamed("Kept"))];
    const { code } = await ann.openTable(rude.id, {}, { listed: true });
    await bo.openTable(kept.id, {}, { listed: true });
    const names = async () => (await bo.ask("GET", "/lobby")).open.listings.map(({ pack }) => pack).sort();
    expect(await names()).toEqual(["Kept", "Rude"]);

    await holdout("remove", "pack", rude.id);
    await vi.waitFor(async () => expect(await names()).toEqual(["A removed pack", "Kept"]), 10_000);
    const host = await Visitor.join(server.origin, code, ann.player);
    await host.sit(["ivy"]);
    expect(await names()).toEqual(["A removed pack", "Kept"]);
    await host.leave();
  });

  test("`holdout verify` needs only the replay of a pack's match", async () => {
    const { server, ann } = await start();
    const { id } = await ann.publish(packNamed("Cellar"));
    const code = await startPackMatch(server.origin, ann, id, { scenario: "vigil" });
    const host = await Visitor.join(server.origin, code, ann.player);
    await host.request("resign");
    await host.leave();
    const replay = await ann.ask("GET", `/tables/${code}/replay`);

    expect(await program.run(["verify", "-"], {}, JSON.stringify(replay))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(replay.seedHash),
    });
  });
});
