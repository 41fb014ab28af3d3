import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { watchTurn } from "../../../../client/features/match/playing/turn-bell.ts";
import { unlockAudioOnGesture } from "../../../../client/ui/sound.ts";

const zzfx = vi.hoisted(() => vi.fn());
vi.mock("zzfx", () => ({
  ZZFX: { audioContext: new AudioContext(), buildSamples: () => [], playSamples: zzfx },
}));
vi.stubGlobal("document", { hidden: true });
vi.stubGlobal(
  "AudioContext",
  class {
    state = "running";
    async close() {}
  },
);
vi.stubGlobal("window", globalThis);
// Audio starts with the first gesture.
vi.stubGlobal("addEventListener", (_gesture, listener) => listener());
unlockAudioOnGesture();

const game = { seatsToAct: ({ waiting }) => waiting, turnOf: ({ turn }) => turn };

test("the bell rings, even in a hidden tab, as the turn comes round and at no other time", async () => {
  const table = signal({ waiting: [0] });
  const told: boolean[] = [];
  watchTurn(game, { table, seats: signal([{ standIn: false }]), mySeat: signal(0) }, (mine) =>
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

test("it stays silent while a bot stands in, and rings when the seat is taken back", async () => {
  zzfx.mockClear();
  const table = signal({ waiting: [1] });
  const seats = signal([{ standIn: true }]);
  watchTurn(game, { table, seats, mySeat: signal(0) }, () => {});

  table.value = { waiting: [0] };
  await vi.dynamicImportSettled();
  expect(zzfx).not.toHaveBeenCalled();

  seats.value = [{ standIn: false }];
  await vi.dynamicImportSettled();
  expect(zzfx).toHaveBeenCalledOnce();
});

test("it rings once for a shared turn, whatever interrupts it and however often the player resumes", async () => {
  zzfx.mockClear();
  const phase = (key, ...seats) => ({ key, seats });
  const table = signal({ waiting: [2] });
  watchTurn(game, { table, seats: signal([{}]), mySeat: signal(0) }, () => {});

  const rings: number[] = [];
  const prompt = { ...phase("reveal", 2), interrupts: phase("1", 0, 1) };
  for (const turn of [
    phase("1", 0, 1),
    prompt,
    phase("1", 0, 1),
    phase("1", 1),
    phase("1", 0, 1),
    phase("1", 1),
    phase("2", 0, 1),
  ]) {
    table.value = { waiting: turn.seats, turn };
    await vi.dynamicImportSettled();
    rings.push(zzfx.mock.calls.length);
  }
  expect(rings).toEqual([1, 1, 1, 1, 1, 1, 2]);
});
