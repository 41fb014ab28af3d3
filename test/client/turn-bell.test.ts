import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { watchTurn } from "../../client/table/turn-bell.ts";

const zzfx = vi.hoisted(() => vi.fn());
vi.mock("zzfx", () => ({ ZZFX: { buildSamples: () => [], playSamples: zzfx } }));
vi.stubGlobal("document", { hidden: true });
vi.stubGlobal("navigator", {});

test("the bell rings, even in a hidden tab, as the turn comes round and at no other time", async () => {
  const table = signal({ waiting: [0] });
  const told: boolean[] = [];
  watchTurn({ seatsToAct: ({ waiting }) => waiting }, { table, mySeat: signal(0) }, (mine) =>
    told.push(mine),
  );

  const rings: number[] = [];
  for (const waiting of [[0], [1], [0, 1], [0], []]) {
    table.value = { waiting };
    await vi.dynamicImportSettled();
    rings.push(zzfx.mock.calls.length);
  }
  expect(rings).toEqual([0, 0, 1, 1, 1]);
  expect(told).toEqual([true, false, true, false]);
});
