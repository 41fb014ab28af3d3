import fc from "fast-check";
import { expect, test } from "vitest";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  formatCode,
  matchPath,
  parseCode,
} from "../../../shared/protocol/codes.ts";
import { parseDeviceLink, parseRecoveryCode } from "../../../shared/protocol/devices.ts";
import { cleanAddress } from "../../../shared/protocol/paths.ts";

test.each([
  "bcdf2345",
  " BCDF 2345\n",
  "BCDF\u20132345",
  "ＢＣＤＦ２３４５",
  "BCDF\u200b2345",
  "Join me: http://localhost:2567/t/bcdf-2345/?from=chat#top",
])("the code is found in %j", (typed) => {
  expect(parseCode(typed)).toBe("BCDF2345");
});

test.each(["", "BCDF234", "BCDF23456", "ACDF2345", "BCDF2340", "/t/BCDF23456", "BCDF-2345-BCDF-2345-BCDF"])(
  "%j holds no code",
  (typed) => {
    expect(parseCode(typed)).toBeUndefined();
  },
);

test("every code is read back as shown and as linked", () => {
  const codes = fc.string({
    unit: fc.constantFrom(...CODE_ALPHABET),
    minLength: CODE_LENGTH,
    maxLength: CODE_LENGTH,
  });
  fc.assert(
    fc.property(codes, (code) => parseCode(formatCode(code)) === code && parseCode(matchPath(code)) === code),
    { seed: 1 },
  );
});

const STUCK = [
  ...".),>\"'”…!_*`。）」、，%",
  "...",
  ").",
  "%29",
  "%E2%80%A6",
  "%E2%80",
  "/.",
  "</a>",
  "—see",
  "。来吧",
];

test.each([...STUCK, "](http://host/t/BCDF2345)"])("%j after a link or a code is left off", (stuck) => {
  const opened = (path) => cleanAddress(new URL(`http://host${path}${stuck}`));
  const [id, secret] = ["-bcdefghijk_", "abcdefghijklmnopqrstuvw-"];
  for (const typed of [`(http://host/t/BCDF2345${stuck}`, `"bcdf-2345${stuck}`])
    expect(parseCode(typed)).toBe("BCDF2345");
  expect(parseDeviceLink(`<http://host/link#${secret}${stuck}`)).toBe(secret);
  for (const path of ["/t/BCDF2345", "/r/BCDF2345", `/p/${id}`, `/link#${secret}`, "/rules/hive"])
    expect(opened(path)).toBe(path);
});

test.each(["/", "/t/WRONG", "/r/BCDF2345?at=12", "/rules/hive#s-1", "/no-such/page"])(
  "%s is kept",
  (path) => {
    expect(cleanAddress(new URL(`http://host${path}`))).toBe(path);
  },
);

test("a recovery code is read out of its quotes", () => {
  expect(parseRecoveryCode("“BCDF-2345-BCDF-2345-BCDF”.")).toBe("BCDF2345BCDF2345BCDF");
});
