import fc from "fast-check";
import { expect, test } from "vitest";
import { CODE_ALPHABET, CODE_LENGTH, readCode, showCode, tablePath } from "../../shared/table-code.ts";

test.each([
  "bcdf2345",
  " BCDF 2345\n",
  "BCDF\u20132345",
  "ＢＣＤＦ２３４５",
  "BCDF\u200b2345",
  "Join me: http://localhost:2567/t/bcdf-2345/?from=chat#top",
])("the code is found in %j", (typed) => {
  expect(readCode(typed)).toBe("BCDF2345");
});

test.each(["", "BCDF234", "BCDF23456", "ACDF2345", "BCDF2340", "/t/BCDF23456"])(
  "%j holds no code",
  (typed) => {
    expect(readCode(typed)).toBeUndefined();
  },
);

test("every code is read back as shown and as linked", () => {
  const codes = fc.string({
    unit: fc.constantFrom(...CODE_ALPHABET),
    minLength: CODE_LENGTH,
    maxLength: CODE_LENGTH,
  });
  fc.assert(
    fc.property(codes, (code) => readCode(showCode(code)) === code && readCode(tablePath(code)) === code),
    { seed: 1 },
  );
});
