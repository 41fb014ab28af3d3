import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import { Autosave } from "../../../../../client/games/horror/editor/saving/autosave.ts";
import {
  createDraft,
  deleteDraft,
  listDrafts,
  packIn,
  saveDraft,
} from "../../../../../client/games/horror/editor/saving/library.ts";
import { syncDrafts } from "../../../../../client/games/horror/editor/saving/sync.ts";
import { knownIdentity, switchIdentity } from "../../../../../client/net/identity.ts";
import {
  dropLocalDraft,
  isStored,
  isSynced,
  localDraftIds,
  readLocalDraft,
  writeLocalDraft,
} from "../../../../../client/platform/local-drafts.ts";
import { callApi, UNREACHABLE } from "../../../../../sdk/http.ts";
import { Refused } from "../../../../../shared/engine/refusal.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { startTestServer } from "../../../../support/server.ts";
import { newPlayer } from "../../../../support/visitors.ts";

let server: Awaited<ReturnType<typeof startTestServer>>;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());
afterEach(() => {
  localDraftIds().forEach(dropLocalDraft);
  vi.restoreAllMocks();
});

/** A browser's storage, with its items as its own keys. */
class Device {
  #most = Number.POSITIVE_INFINITY;

  use() {
    vi.stubGlobal("localStorage", this);
    return this;
  }
  /** From now on it takes no longer value. */
  limit(most) {
    this.#most = most;
  }
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    if (value.length > this.#most) throw new DOMException("Full", "QuotaExceededError");
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const named = (name) => ({ ...PACKS.classic, name });
const names = () =>
  listDrafts()
    .map((saved) => packIn(saved).pack.name)
    .sort();

async function newProfile() {
  const { id, token } = await newPlayer(server.origin, "Ann");
  return {
    player: id,
    ask: (method, path, body?) => callApi(server.origin, method, `/me/drafts${path}`, { token, body }),
  };
}

/** Both hold the draft "First". `on` switches to a device, does something there, and syncs. */
async function twoDevices() {
  const [profile, laptop, phone] = [await newProfile(), new Device(), new Device()];
  async function on(device, act = () => {}) {
    device.use();
    act();
    await syncDrafts(profile);
    return names();
  }
  laptop.use();
  const id = createDraft(named("First"));
  await on(laptop);
  await on(phone);
  return { profile, laptop, phone, id, on };
}

describe("between devices", () => {
  test("a draft, its edits and its deletion follow the player, even from a clock that is behind", async () => {
    const { laptop, phone, id, on } = await twoDevices();
    expect(await on(phone)).toEqual(["First"]);
    vi.spyOn(Date, "now").mockReturnValue(1);
    await on(phone, () => saveDraft(id, named("Second")));
    expect(await on(laptop)).toEqual(["Second"]);
    await on(laptop, () => deleteDraft(id));
    expect(await on(phone)).toEqual([]);
    expect([{ ...laptop }, { ...phone }]).toEqual([{}, {}]);
  });

  test.each([0, 5, -5])("edits on both are both kept, when the phone's is %i ms later", async (laterMs) => {
    const { laptop, phone, id, on } = await twoDevices();
    const now = Date.now() + 1000;
    const clock = vi.spyOn(Date, "now").mockReturnValue(now);
    laptop.use();
    saveDraft(id, named("Laptop"));
    clock.mockReturnValue(now + laterMs);
    await on(phone, () => saveDraft(id, named("Phone")));
    const both = ["Laptop", "Phone (other version)"];
    expect([await on(laptop), await on(laptop), await on(phone)]).toEqual([both, both, both]);
  });

  test.each(["edit", "deletion"])("an edit outlives a deletion, when the %s arrives first", async (first) => {
    const { laptop, phone, id, on } = await twoDevices();
    laptop.use();
    saveDraft(id, named("Edited"));
    phone.use();
    deleteDraft(id);
    const [a, b] = first === "edit" ? [laptop, phone] : [phone, laptop];
    await on(a);
    expect([await on(b), await on(a)]).toEqual([["Edited"], ["Edited"]]);
  });

  test("lost requests and answers make no second draft", async () => {
    const { profile, laptop, phone, id, on } = await twoDevices();
    laptop.use();
    for (const arrives of [true, false, true]) {
      saveDraft(id, named("Second"));
      async function ask(method, ...rest) {
        const answer = (method === "GET" || arrives) && (await profile.ask(method, ...rest));
        if (method === "PUT") throw new Refused(UNREACHABLE);
        return answer;
      }
      await expect(syncDrafts({ ...profile, ask })).rejects.toThrow(/did not answer/);
      expect(isSynced(id)).toBe(false);
    }
    expect(await on(laptop, () => saveDraft(id, named("Third")))).toEqual(["Third"]);
    expect(await on(phone)).toEqual(["Third"]);
  });

  test("a server that was restored from a backup is given the later work again", async () => {
    const { laptop, id, on } = await twoDevices();
    const { db } = server.store;
    const backup = await db.selectFrom("drafts").selectAll().execute();
    await on(laptop, () => saveDraft(id, named("Second")));
    await on(laptop, () => createDraft(named("New")));
    await db.deleteFrom("drafts").execute();
    await db.insertInto("drafts").values(backup).execute();
    expect([await on(laptop), await on(new Device())]).toEqual([
      ["New", "Second"],
      ["New", "Second"],
    ]);
  });

  test("with full storage the profile keeps the work, and a stale copy never overwrites it", async () => {
    const { laptop, phone, id, on } = await twoDevices();
    laptop.limit(200);
    await on(laptop, () => saveDraft(id, named("Second")));
    expect([isStored(id), isSynced(id)]).toEqual([false, true]);

    // As a reload would, this forgets what only the page held.
    new Device().use();
    dropLocalDraft(id);
    laptop.limit(Number.POSITIVE_INFINITY);
    await on(laptop, () => saveDraft(id, named("From the stale copy")));
    await on(laptop);
    expect(await on(phone)).toEqual(["From the stale copy", "Second (other version)"]);
  });

  test("a guest's drafts go to the profile that the browser is linked to", async () => {
    const { laptop } = await twoDevices();
    const other = await newProfile();
    laptop.use();
    await syncDrafts(other);
    expect(await other.ask("GET", "")).toHaveLength(1);
  });

  test("a sign-out keeps the drafts that only an earlier profile of this browser has", async () => {
    const { laptop } = await twoDevices();
    laptop.use();
    const realFetch = fetch;
    vi.spyOn(globalThis, "fetch").mockImplementation((url, init) =>
      realFetch(new URL(String(url), server.origin), init),
    );
    const other = await newPlayer(server.origin, "Bo");
    await switchIdentity(async () => other);
    const [device] = await callApi(server.origin, "GET", "/me/devices", other);
    await callApi(server.origin, "DELETE", `/me/devices/${device.id}`, other);

    expect(await knownIdentity()).toBeUndefined();
    expect(names()).toEqual(["First"]);
  });
});

describe("between tabs", () => {
  function twoTabs() {
    new Device().use();
    const id = createDraft(named("First"));
    const open = () =>
      new Autosave(id, new Draft(packIn(readLocalDraft(id)).pack), readLocalDraft(id).savedAt);
    return { id, a: open(), b: open() };
  }
  const start = (...tabs) => tabs.map((tab) => onTestFinished(tab.start(() => {})));

  test("each change is stored at once, and reaches the other tab as a step", () => {
    const { a, b } = twoTabs();
    start(a, b);
    a.draft.set(["name"], "Second");
    expect([names(), b.draft.pack.value.name]).toEqual([["Second"], "Second"]);
    b.draft.undo();
    expect([names(), a.draft.pack.value.name]).toEqual([["First"], "First"]);
  });

  test("a tab that missed a change keeps that version beside its own", () => {
    const { a, b } = twoTabs();
    start(a);
    a.draft.set(["name"], "Missed");
    b.draft.set(["name"], "Mine");
    start(b);
    expect(names()).toEqual(["Mine", "Missed (other version)"]);
  });

  test("a draft that is deleted while open stays open, and an edit brings it back", () => {
    const { id, a } = twoTabs();
    start(a);
    deleteDraft(id);
    expect([names(), a.kept.value.exists]).toEqual([[], false]);
    a.draft.set(["name"], "Back");
    expect(names()).toEqual(["Back"]);
  });

  test("a newer release's draft is refused, and never overwritten", () => {
    const { id, a } = twoTabs();
    start(a);
    writeLocalDraft(id, { savedAt: Date.now() + 9, document: { version: 2, pack: named("Newer") } });
    expect(packIn(readLocalDraft(id)).refusal.message).toMatch(/newer release/);
    a.draft.set(["name"], "Older");
    expect(
      listDrafts()
        .map(({ document }) => document.version)
        .sort(),
    ).toEqual([1, 2]);
  });
});
