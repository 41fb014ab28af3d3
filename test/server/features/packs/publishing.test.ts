import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { addStoredBytes } from "../../../../server/features/packs/store.ts";
import { COUNTS, PLAYER_RATES, RATES, SIZES } from "../../../../server/platform/limits/values.ts";
import { MAX_CREDITS } from "../../../../shared/engine/packs.ts";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { GALLERY_PAGE } from "../../../../shared/protocol/packs.ts";
import { DELETED_PLAYER_NAME } from "../../../../shared/protocol/ratings.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { author, newAuthor, packNamed } from "../../../support/published-packs.ts";
import { startTestServer } from "../../../support/server.ts";
import { describeStores } from "../../../support/stores.ts";

/** The page needs no building for its head to be served. */
const client = fileURLToPath(new URL("../../../../client", import.meta.url));

describeStores("publishing", (newLocation) => {
  const clock = new FakeClock();
  let server: Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    server = await startTestServer({ location: await newLocation(), clock, client });
  });
  afterAll(() => server.stop());

  const named = (name) => newAuthor(server.origin, name);
  /** Downloads a version, renames it and publishes it. */
  const copy = async (copier, { id }, name) => copier.publish({ ...(await copier.download(id)), name });

  test("gives one link for one pack, however often and however many at once, and another for any change", async () => {
    const [ann, bo] = [await named("Ann"), await named("Bo")];
    const [first, ...again] = await Promise.all(times(3, () => ann.publish(packNamed("Cellar"))));
    expect(first).toMatchObject({
      name: "Cellar",
      author: { name: "Ann" },
      missions: 2,
      listed: false,
      plays: 0,
    });
    expect(again).toEqual([first, first]);
    expect((await ann.publish(await ann.download(first.id))).id).toBe(first.id);

    const others = [await ann.publish(packNamed("Cellar 2")), await bo.publish(packNamed("Cellar"))];
    expect(new Set([first, ...others].map(({ id }) => id)).size).toBe(3);
    expect(await author(server.origin).read(first.id.toLowerCase())).toEqual(first);
  });

  test("keeps the whole pack, so that it does not change with the one that it builds on", async () => {
    const ann = await named("Ann");
    const { id } = await ann.publish({
      format: "holdout-pack",
      version: 1,
      base: "classic",
      id: "mine",
      name: "Mine",
    });
    const credits = [{ id, name: "Mine", author: "Ann" }];
    expect(await ann.download(id)).toEqual({ ...PACKS.classic, id: "mine", name: "Mine", credits });
  });

  test("refuses what cannot be played, with the cause", async () => {
    const ann = await named("Ann");
    const send = async (body, type = "application/json") => {
      const headers = { authorization: `Bearer ${ann.player.token}`, "content-type": type };
      const response = await fetch(`${server.origin}/api/packs`, { method: "POST", headers, body });
      return [response.status, (await response.json()).message];
    };
    expect(await ann.publish(packNamed("Empty", { missions: {} }))).toMatchObject({
      code: "malformed",
      message: expect.stringContaining("needs a mission"),
    });
    expect(await send("{")).toEqual([400, expect.stringContaining("Line 1, column 2")]);
    expect(await send("{}", "text/plain")).toEqual([400, expect.stringContaining("application/json")]);
    expect(await send('{"game":"hive","pack":{}}')).toEqual([400, expect.stringContaining('only "horror"')]);
    expect(await send(`{"game":"horror","pack":${"[".repeat(400_000)}${"]".repeat(400_000)}}`)).toEqual([
      400,
      expect.stringContaining("deep"),
    ]);
    expect(await send(" ".repeat(SIZES.packBodyBytes + 1))).toEqual([
      413,
      "A request can carry at most 1024 kB.",
    ]);
    expect((await author(server.origin).publish(packNamed("Cellar"))).code).toBe("unknown-player");
    expect(await ann.ask("GET", "/me/packs")).toEqual([]);
  });

  test("credit follows the chain of copies from the server's records, and outlasts withdrawal and deletion", async () => {
    const [ann, bo, cy] = [await named("Ann"), await named("Bo"), await named("Cy")];
    const original = await ann.publish(packNamed("One"));
    const second = await copy(bo, original, "Two");
    const credits = [{ id: second.id, name: "Nothing", author: "Nobody" }];
    const third = await cy.publish(packNamed("Three", { credits }));
    const chain = [
      { name: "Two", author: "Bo" },
      { name: "One", author: "Ann" },
    ];
    expect(third.credits).toEqual(chain);
    // A revision of one's own does not credit itself.
    expect((await cy.publish({ ...(await cy.download(third.id)), id: "revised" })).credits).toEqual(chain);

    await ann.list(original.id);
    await bo.withdraw(second.id);
    expect((await cy.read(third.id)).credits).toEqual([chain[0], { ...chain[1], id: original.id }]);
    await ann.ask("DELETE", "/me");
    expect((await cy.read(third.id)).credits).toEqual([
      chain[0],
      { name: "One", author: DELETED_PLAYER_NAME },
    ]);
    expect((await cy.read(original.id)).code).toBe("unknown-pack");
  });

  test("credit from another server is kept as text, and a long chain keeps its original", async () => {
    const [ann, bo] = [await named("Ann"), await named("Bo")];
    const credits = times(MAX_CREDITS, (each) => ({ id: "B".repeat(16), name: `Far ${each}`, author: "Di" }));
    const { id } = await copy(bo, await ann.publish(packNamed("Near", { credits })), "Nearer");
    const names = (await bo.download(id)).credits.map(({ name }) => name);
    expect(names).toHaveLength(MAX_CREDITS);
    expect([...names.slice(0, 3), names.at(-1)]).toEqual([
      "Nearer",
      "Near",
      "Far 0",
      `Far ${MAX_CREDITS - 1}`,
    ]);
  });

  test("only its author lists or withdraws a version, and publishing it again brings its link back", async () => {
    const [ann, bo] = [await named("Ann"), await named("Bo")];
    const [{ id }, bos] = [await ann.publish(packNamed("Mine")), await bo.publish(packNamed("Yours"))];
    for (const answer of [await bo.list(id), await bo.withdraw(id), await bo.list(bos.id, true, id)])
      expect(answer.code).toBe("not-author");

    await ann.list(id);
    expect([await ann.withdraw(id), await ann.withdraw(id)]).toEqual([{}, {}]);
    for (const answer of [
      await bo.read(id),
      await bo.download(id),
      await bo.openTable(id),
      await ann.list(id),
    ])
      expect(answer).toEqual({
        code: "unknown-pack",
        message: "This version of the pack was withdrawn by its author.",
      });
    expect(await ann.publish(packNamed("Mine"))).toMatchObject({ id, listed: false });
  });

  test("the gallery is paged, and a newer version takes an older one's place", async () => {
    const listed = [];
    for (const each of times(GALLERY_PAGE + 2, String)) {
      const owner = await named("Ann");
      const { id } = await owner.publish(packNamed(each));
      clock.skipTo(clock.now() + 1);
      await owner.list(id);
      listed.push({ owner, id });
    }
    async function namesBy(order) {
      const { ask } = author(server.origin);
      const first = await ask("GET", `/packs?order=${order}`);
      const second = await ask("GET", `/packs?order=${order}&after=${first.next}`);
      expect([first.packs.length, second.next]).toEqual([GALLERY_PAGE, undefined]);
      return [...first.packs, ...second.packs].map(({ name }) => name);
    }
    const names = times(GALLERY_PAGE + 2, String);
    expect(await namesBy("newest")).toEqual(names.toReversed());
    expect((await namesBy("played")).sort()).toEqual(names.toSorted());

    const [, toggled, older] = listed;
    for (const isListed of [false, true]) await toggled.owner.list(toggled.id, isListed);
    const newer = await copy(older.owner, older, "Newer");
    for (const _ of times(2, String)) await older.owner.list(newer.id, true, older.id);
    expect(await namesBy("newest")).toEqual(names.with(2, "Newer").toReversed());
    expect(await older.owner.read(older.id)).toMatchObject({ listed: false });
    expect((await older.owner.ask("GET", "/packs?after=1")).code).toBe("malformed");
  });

  test("a pack's text stays text in its preview, and out of its file's headers", async () => {
    const name = `"><b>$' $& \\`;
    const { id } = await (await named("<i>")).publish(packNamed(name));
    const page = await (await fetch(`${server.origin}/packs/${id.toLowerCase()}).`)).text();
    expect(page).toContain(
      '"og:title" content="\u2068&quot;&gt;&lt;b&gt;$&#39; $&amp; \\\u2069, a pack for Survival Horror by \u2068&lt;i&gt;\u2069"',
    );
    const file = await fetch(`${server.origin}/api/packs/${id}/file`);
    expect(file.headers.get("content-disposition")).toBe(`attachment; filename=${id}.json`);
    expect((await file.json()).name).toBe(name);
    expect(await (await fetch(`${server.origin}/packs/${"B".repeat(16)}`)).text()).not.toContain("og:title");
  });
});

test("a player, an address and the server each have their limits", async () => {
  const clock = new FakeClock();
  const server = await startTestServer({ clock, env: { HOLDOUT_LIMIT_SCALE: "1" } });
  onTestFinished(() => server.stop());
  const [ann, bo] = [await newAuthor(server.origin, "Ann"), await newAuthor(server.origin, "Bo")];
  const { most, spanMs } = PLAYER_RATES.publish;

  const ids = [];
  while (ids.length < COUNTS.packsPerPlayer) {
    ids.push((await ann.publish(packNamed(`Pack ${ids.length}`))).id);
    if (ids.length % most > 0) continue;
    expect((await ann.publish(packNamed("Pack 0"))).message).toMatch(/^That is too fast/);
    clock.skipTo(clock.now() + spanMs);
  }
  expect((await ann.publish(packNamed("More"))).message).toMatch(/^You have published 50 versions/);
  expect((await ann.publish(packNamed("Pack 0"))).id).toBe(ids[0]);
  await ann.withdraw(ids.pop());
  expect((await ann.publish(packNamed("More"))).name).toBe("More");

  for (const id of ids.slice(0, COUNTS.listedPacksPerPlayer)) await ann.list(id);
  expect((await ann.list(ids.at(-1))).message).toMatch(/^You have 10 packs in the gallery/);
  expect((await ann.list(ids.at(-1), true, ids[0])).listed).toBe(true);

  await addStoredBytes(server.store.db, COUNTS.bytesOfPacks);
  expect((await bo.publish(packNamed("Late"))).message).toMatch(/^This server has no room/);
  await Promise.allSettled(
    times(RATES.packs.most, () => server.services.limits.consume("packs", "127.0.0.1")),
  );
  expect((await bo.publish(packNamed("Late"))).message).toMatch(/too many packs sent for publishing/);
});
