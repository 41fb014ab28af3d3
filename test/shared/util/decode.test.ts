import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { decodeText } from "../../../shared/util/decode.ts";

const PROSE =
  "The gang of the under hive is the one that is led by the best in the business and the rest of the men";

const TEXTS = [
  "Leader Tom: L, C",
  "Zo\u00eb \u2013 Leader \u2022 O\u2019Neil \u2013 Ganger",
  // chardet ranks Latin-1 above UTF-8 for this, and Windows-1257 above Windows-1252 for the next.
  `${PROSE}\nLeader Zo\u00eb`,
  "Ada LAM\nJo\u00e3o HS\nCy CB\nDee AM\nEd SC",
  // chardet does not list Windows-1252 at all for this.
  "X \u2013 Ldr\r\nQz \u2013 Hvy\r\nX \u2013 Wyrd",
];

describe.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", false],
  ["utf-16be", true],
  ["windows-1252", false],
])("%s, with a byte order mark: %s", (encoding, addBOM) => {
  test.each(TEXTS)("reads %j", (text) => {
    expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

test("UTF-8 with a damaged byte is refused, not patched", () => {
  const damaged = Buffer.concat([
    Buffer.from("Zo\u00eb ".repeat(20)),
    Buffer.from([0xe9]),
    Buffer.from(" and the rest"),
  ]);
  expect(decodeText(damaged)).toBeUndefined();
});

test.each([false, true])("UTF-16BE that also passes for UTF-16LE, with a byte order mark: %s", (addBOM) => {
  const text = "Spyrer \u{1f600} A!\nSpyrer \u0412\u0435\u0440\u0430 C S";
  expect(decodeText(iconv.encode(text, "utf-16be", { addBOM }))).toBe(text);
});

test("UTF-32 is refused, not read as another encoding", () => {
  expect(decodeText(iconv.encode("Leader Tom: L, C", "utf-32le", { addBOM: true }))).toBeUndefined();
});
