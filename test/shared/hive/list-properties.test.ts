import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITIES, ROLES } from "../../../shared/hive/abilities.ts";
import { checkMember, checkTeam, MAX_GANG_NAME_LENGTH } from "../../../shared/hive/gang.ts";
import { MAX_LIST_BYTES, readGangList } from "../../../shared/hive/list/read.ts";
import { writeGangList } from "../../../shared/hive/list/write.ts";
import { nameFault, tidyName } from "../../../shared/names.ts";

const SETTINGS = { seed: 202, numRuns: 1500 };

const PIECES = [
  ...ABILITIES,
  ...ROLES,
  ..."Gang Lead Hvy Name Role Hits Team Gangers Snipper Vex the and double x2 A C o 1. 5 sep= 影".split(" "),
  ..."[b] [/b] [s] [/s] [*] <br> ** __ ~~ ``` &amp; \u00ad".split(" "),
  ...'    -–:;,|/()[]!""“”«»\'\\#>_.\t',
];
const textOf = (pieces, maxLength) =>
  fc.oneof(
    { weight: 4, arbitrary: fc.string({ unit: fc.constantFrom(...pieces), maxLength, size: "max" }) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength }) },
  );

const name = textOf(PIECES, 5)
  .map(tidyName)
  .filter((tidy) => !nameFault(tidy, MAX_GANG_NAME_LENGTH));
const member = (role) =>
  fc.record({
    name,
    role: fc.constant(role),
    picks: fc
      .array(fc.constantFrom(...ABILITIES), { maxLength: 2 })
      .filter((picks) => !checkMember({ role, picks })),
  });
const members = fc
  .constantFrom(["leader", "heavy", "wyrd"], ["ganger", "leader", "ganger"], ["spyrer", "spyrer"])
  .chain((roles) => fc.tuple(...roles.map(member)));

test("the clean form reads back the same, whatever the names", () => {
  fc.assert(
    fc.property(fc.record({ name, members }, { requiredKeys: ["members"] }), (list) => {
      expect(readGangList(writeGangList(list))).toEqual(list);
    }),
    SETTINGS,
  );
}, 60_000);

test("any text gives a legal gang or an error", () => {
  const noise = textOf([...PIECES, "\n"], 12);
  const around = fc.constantFrom("", "Lead Vex\nHvy Brakk\nGang ", "Name,Role,Abilities\n");
  fc.assert(
    fc.property(around, noise, (start, rest) => {
      const read = readGangList(start + rest);
      if (read.error) expect(read.error.message).toMatch(/[.?]$/);
      else expect(checkTeam(read.members)).toBeUndefined();
    }),
    SETTINGS,
  );
}, 60_000);

test.each([
  " ",
  '"',
  "[",
  "[b]",
  "[s]",
  "_",
  "~~a",
  "> ",
  "- ",
  "“",
  "Gang\n",
  "A\n",
  `Gang ${"a ".repeat(140)}\n`,
])("16 kB of %j is read at once", (piece) => {
  const text = piece.repeat(MAX_LIST_BYTES / Buffer.byteLength(piece));
  const before = process.cpuUsage();
  readGangList(text);
  expect(process.cpuUsage(before).user / 1000).toBeLessThan(2500);
});
