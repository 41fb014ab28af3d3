import { expect, test } from "vitest";
import { cached, LruCache } from "../../../shared/util/cache.ts";

test("a full cache drops the entry that was least recently used", () => {
  const cache = new LruCache(2);
  const computed = [];
  for (const key of "abacab") cached(cache, key, () => computed.push(key));
  expect(computed).toEqual(["a", "b", "c", "b"]);
});
