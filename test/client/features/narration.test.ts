import { signal } from "@preact/signals";
import { expect, onTestFinished, test, vi } from "vitest";
import { narrate, summarise } from "../../../client/features/log/narration.ts";

const line = (tone, text) => ({ tone, text });

test("steps are left out, and of too much news the gravest is kept, in its order", () => {
  const misses = [1, 2, 3, 4, 5].map((n) => line("plain", `Miss ${n}.`));
  const lines = [
    line("bad", "Mara is dead."),
    line("minor", "A step."),
    ...misses,
    line("heading", "Round 2"),
  ];
  expect(summarise(lines).join(" ")).toBe(
    "Mara is dead. Miss 3. Miss 4. Miss 5. Round 2. 2 more in the log.",
  );
});

test("quick actions are told together and once, and the turn only as it comes round", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const table = signal({ waiting: [1] });
  const said: string[] = [];
  let hear: (change) => void;
  const game = { seatsToAct: ({ waiting }) => waiting, describe: (event) => event };
  narrate(game, { table, mySeat: signal(0), onChange: (listener) => (hear = listener) }, (words) =>
    said.push(words),
  );
  function play(waiting, ...events) {
    hear({ before: table.value, events, after: { waiting } });
    table.value = { waiting };
  }

  play([1], line("plain", "Vex fires."));
  play([0], line("bad", "Kit is dead."));
  vi.runAllTimers();
  play([0], line("minor", "A step."));
  vi.runAllTimers();
  play([0], line("heading", "Day 2"));
  vi.runAllTimers();
  expect(said.splice(0)).toEqual(["Vex fires. Kit is dead. Your turn.", "Day 2. Your turn."]);

  play([1], line("minor", "Kit is done."));
  play([0, 1], line("minor", "Kit is not done after all."));
  vi.runAllTimers();
  expect(said).toEqual([]);
  play([1], line("minor", "Kit is done."));
  play([0], line("minor", "Vex is done."));
  vi.runAllTimers();
  expect(said).toEqual(["Your turn."]);
});
