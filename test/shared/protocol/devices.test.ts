import { expect, test } from "vitest";
import { formatRecoveryCode, parseRecoveryCode } from "../../../shared/protocol/devices.ts";

const CODE = "BCDFGHJKMNPQRSTV2345";

test("a recovery code is shown in fours", () => {
  expect(formatRecoveryCode(CODE)).toBe("BCDF-GHJK-MNPQ-RSTV-2345");
});

test.each([
  "BCDF-GHJK-MNPQ-RSTV-2345",
  "  bcdf ghjk mnpq rstv 2345\n",
  "bcdf\u2013GHJK\u00a0mn pq\u200bRSTV\u2014２３４５",
])("%j is read as that code", (typed) => {
  expect(parseRecoveryCode(typed)).toBe(CODE);
});

test.each(["", "BCDF-GHJK", CODE.slice(1), `${CODE}B`, CODE.replace("B", "0")])("%j is no code", (typed) => {
  expect(parseRecoveryCode(typed)).toBeUndefined();
});
