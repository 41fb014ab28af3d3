import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { buildProgram } from "../../support/process.ts";

const TYPED = "Rust Dogs\r\n• Lead Zoë – C, S\r\n• Hvy Brakk – A!\r\n• Wyrd Ash\r\n";
const CLEAN = "Rust Dogs\n\nLeader: Zoë - Charger, Sniper\nHeavy: Brakk - Attacker!\nWyrd: Ash\n";

const program = await buildProgram();
afterAll(() => program.remove());

const gang = (file, input) => program.run(["gang", file], {}, input);

function gangIn(bytes) {
  writeFileSync(join(program.folder, "gang.txt"), bytes);
  return gang("gang.txt");
}

const failure = (message) => ({ status: 1, stdout: "", stderr: `${message}\n` });

test.each([
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", false],
  ["windows-1252", false],
])("a file in %s is printed in the clean form", async (encoding, addBOM) => {
  expect(await gangIn(iconv.encode(TYPED, encoding, { addBOM }))).toEqual({
    status: 0,
    stdout: CLEAN,
    stderr: "",
  });
});

test("- is standard input", async () => {
  expect((await gang("-", TYPED)).stdout).toBe(CLEAN);
});

test.each([
  [
    "a typing slip",
    TYPED.replace("C, S", "Snipper"),
    'Line 2: "Snipper" is not an ability. Did you mean Sniper?',
  ],
  ["a long file", TYPED.padEnd(1e6), "A gang list can be at most 16 kB. Keep only the gang's own lines."],
  [
    "a workbook",
    "PK\x03\x04\x14\0",
    "That is not plain text. Save the list as a .txt or .csv file, in UTF-8.",
  ],
])("%s is refused", async (_, bytes, message) => {
  expect(await gangIn(bytes)).toEqual(failure(message));
});

test("a missing file or a folder gets one sentence", async () => {
  expect(await gang("lost.txt")).toEqual(failure("Cannot read lost.txt: there is no such file."));
  expect(await gang(".")).toEqual(failure("Cannot read .: it is a folder."));
});
