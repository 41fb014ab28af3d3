import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Wish } from "../../client/net/wish.ts";

test("quick changes add up before the room answers, and a refused one goes back", async () => {
  const agreed = signal(0);
  const answers: ((agreed: boolean) => void)[] = [];
  const wish = new Wish(
    () => agreed.value,
    () => new Promise((resolve) => answers.push(resolve)),
  );
  const first = wish.change(wish.shown.value + 1);
  const second = wish.change(wish.shown.value + 1);

  agreed.value = 1;
  answers[0](true);
  expect([await first, wish.shown.value]).toEqual([true, 2]);
  answers[1](false);
  expect([await second, wish.shown.value]).toEqual([false, 1]);
});
