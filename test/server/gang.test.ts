import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, expect, test, vi } from "vitest";

vi.setConfig({ testTimeout: 30_000 });

const TYPED = "Rust Dogs\r\n• Lead Zoë – C, S\r\n• Hvy Brakk – A!\r\n• Wyrd Ash\r\n";
const CLEAN = "Rust Dogs\n\nLeader: Zoë - Charger, Sniper\nHeavy: Brakk - Attacker!\nWyrd: Ash\n";

const folder = mkdtempSync(join(tmpdir(), "holdout-gang-"));
afterAll(() => rmSync(folder, { recursive: true }));

function gang(file, input) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", "tsx", "server/cli.ts", "gang", file],
    {
      env: { ...process.env, INIT_CWD: folder },
      encoding: "utf8",
      input,
    },
  );
  return { status, stdout, stderr };
}

function gangIn(bytes) {
  writeFileSync(join(folder, "gang.txt"), bytes);
  return gang("gang.txt");
}

const failure = (message) => ({ status: 1, stdout: "", stderr: `${message}\n` });

test.each([
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", false],
  ["windows-1252", false],
])("a file in %s is printed in the clean form", (encoding, addBOM) => {
  expect(gangIn(iconv.encode(TYPED, encoding, { addBOM }))).toEqual({ status: 0, stdout: CLEAN, stderr: "" });
});

test("- is standard input", () => {
  expect(gang("-", TYPED).stdout).toBe(CLEAN);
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
])("%s is refused", (_, bytes, message) => {
  expect(gangIn(bytes)).toEqual(failure(message));
});

test("a missing file or a folder gets one sentence", () => {
  expect(gang("lost.txt")).toEqual(failure("Cannot read lost.txt: there is no such file."));
  expect(gang(".")).toEqual(failure("Cannot read .: it is a folder."));
});
