import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkCases } from "./check.ts";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".jsonl"));

test.each(files)("every case in %s holds", (name) => {
  const { total, mismatches } = checkCases(join(import.meta.dirname, name));
  expect(total).toBeGreaterThan(0);
  expect(mismatches).toEqual([]);
});
