import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Optimistic } from "../../../client/net/optimistic.ts";

test("quick changes add up before the room answers, and a refused one goes back", async () => {
  const agreed = signal(0);
  const answers: ((agreed: boolean) => void)[] = [];
  const kept = new Optimistic(
    () => agreed.value,
    () => new Promise((resolve) => answers.push(resolve)),
  );
  const first = kept.change(kept.shown.value + 1);
  const second = kept.change(kept.shown.value + 1);

  agreed.value = 1;
  answers[0](true);
  expect([await first, kept.shown.value]).toEqual([true, 2]);
  answers[1](false);
  expect([await second, kept.shown.value]).toEqual([false, 1]);
});
