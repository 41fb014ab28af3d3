import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { MAX_TOMBSTONES } from "../../../../server/features/drafts/store.ts";
import { RATES } from "../../../../server/platform/limits/values.ts";
import { HOUR_MS } from "../../../../server/platform/time/spans.ts";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { DRAFT_LIMITS } from "../../../../shared/protocol/drafts.ts";
import { times } from "../../../../shared/util/collections.ts";
import { FakeClock } from "../../../support/clock.ts";
import { startTestServer } from "../../../support/server.ts";
import { call, newPlayer } from "../../../support/visitors.ts";

const clock = new FakeClock();
let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer({ clock, env: { HOLDOUT_LIMIT_SCALE: "1" } });
});
beforeEach(() => clock.advanceBy(HOUR_MS));
afterAll(() => server.stop());

const idOf = (number) => String(number).padStart(12, "0");

async function newAuthor() {
  const { token } = await newPlayer(server.origin, "Ann");
  const ask = (method, path, body?) => call(server.origin, method, `/me/drafts${path}`, { token, body });
  return {
    ask,
    list: async () => (await ask("GET", "")).body,
    get: (number) => ask("GET", `/${idOf(number)}`),
    put: (number, document, savedAt = 1, replaces = null) =>
      ask("PUT", `/${idOf(number)}`, { document, savedAt, replaces }),
  };
}

test("a draft comes back as it was sent, to its own player alone", async () => {
  const [ann, bob] = [await newAuthor(), await newAuthor()];
  const document = { pack: PACKS.nightfall, odd: "\u0000 \ud800 影" };
  expect((await ann.put(1, document, 1_800_000_000_000)).status).toBe(200);

  expect((await ann.get(1)).body).toEqual({ document, savedAt: 1_800_000_000_000 });
  expect(await ann.list()).toEqual([{ id: idOf(1), savedAt: 1_800_000_000_000, isDeleted: false }]);
  expect([(await bob.get(1)).status, await bob.list()]).toEqual([404, []]);
  expect((await call(server.origin, "PUT", `/me/drafts/${idOf(1)}`, { body: {} })).status).toBe(401);
});

test("of two saves from one version only one is kept, and a repeat changes nothing", async () => {
  const ann = await newAuthor();
  await ann.put(1, {});
  const answers = await Promise.all([ann.put(1, { by: 2 }, 2, 1), ann.put(1, { by: 3 }, 3, 1)]);
  expect(answers.map(({ body }) => body.code).sort()).toEqual(["stale", undefined]);

  const kept = (await ann.get(1)).body;
  expect((await ann.put(1, kept.document, kept.savedAt, 1)).status).toBe(200);
  expect((await ann.put(1, { by: 4 }, kept.savedAt, 1)).body.code).toBe("stale");
  expect((await ann.get(1)).body).toEqual(kept);
});

test("past the count or the size a save is refused with the limit, until one is deleted", async () => {
  const [ann, bob] = [await newAuthor(), await newAuthor()];
  for (let number = 0; number < DRAFT_LIMITS.count; number++) await ann.put(number, {});
  expect((await ann.put(99, {})).body.message).toMatch(/at most 30 drafts/);
  expect((await ann.put(0, { edited: true }, 2, 1)).status).toBe(200);
  await ann.put(0, null, 3, 2);
  expect((await ann.put(99, {})).status).toBe(200);

  const large = { text: "x".repeat(900_000) };
  for (const number of [1, 2, 3]) await bob.put(number, large);
  expect((await bob.put(4, large)).body.message).toMatch(/at most 3 MB/);
});

test("only the latest deletions are remembered", async () => {
  const ann = await newAuthor();
  for (let number = 1; number <= MAX_TOMBSTONES + 1; number++) {
    if (number === RATES.drafts.most) await clock.advanceBy(HOUR_MS);
    await ann.put(number, null, number);
  }
  expect((await ann.list()).map(({ savedAt }) => savedAt)).toEqual(
    times(MAX_TOMBSTONES, (index) => MAX_TOMBSTONES + 1 - index),
  );
});

test("a network's new drafts are limited, and refused ones do not count", async () => {
  const ann = await newAuthor();
  await ann.put(0, {});
  for (let number = 1; number < RATES.drafts.most; number++) {
    expect((await ann.put(0, {}, 2)).body.code).toBe("stale");
    expect((await ann.put(number, null)).status).toBe(200);
  }
  expect((await ann.put(999, {})).status).toBe(429);
  expect((await ann.put(0, { edited: true }, 2, 1)).status).toBe(200);
});

test.each([
  ["/not-an-id", { document: {}, savedAt: 1, replaces: null }, /12 small letters/],
  [`/${idOf(1)}`, { document: [], savedAt: 1, replaces: null }, /document/],
  [`/${idOf(1)}`, { document: {}, savedAt: 1e300, replaces: null }, /savedAt/],
  [`/${idOf(1)}`, { document: { deep: JSON.parse("[".repeat(40) + "]".repeat(40)) } }, /nested at most/],
])("a bad request is refused with its cause: %s %#", async (path, body, cause) => {
  const ann = await newAuthor();
  expect((await ann.ask("PUT", path, body)).body).toEqual({
    code: "malformed",
    message: expect.stringMatching(cause),
  });
  expect(await ann.list()).toEqual([]);
});
