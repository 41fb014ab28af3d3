import fc from "fast-check";
import { expect, test } from "vitest";
import { ABILITIES, ROLES } from "../../../../shared/games/hive/content/cards.ts";
import { checkMember, checkTeam, MAX_GANG_NAME_LENGTH } from "../../../../shared/games/hive/content/gang.ts";
import { MAX_LIST_BYTES, readGangList } from "../../../../shared/games/hive/list/read.ts";
import { writeGangList } from "../../../../shared/games/hive/list/write.ts";
import { nameError, normalizeText } from "../../../../shared/protocol/players.ts";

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
  .map(normalizeText)
  .filter((tidy) => !nameError(tidy, MAX_GANG_NAME_LENGTH));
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
});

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
});

const OTHERS = "Heavy: Olga - B\nWyrd: Moth - D";
const plainName = fc.constantFrom("Kade", "Old Pike", "Zoë", "Jan van Dyke", "Mary-Jane", "影 丸", "Dr. No");
const oneOf = (texts) => fc.constantFrom(...texts.split("|"));

test("a word round a name is understood or refused, and never joins the name", () => {
  const before = oneOf("|is |named |will be |our |probably ");
  const after = oneOf(
    "| takes| wielding| who has| with| Chg| Sniping| Snipper| 5| 90pts| HP 5| Skills| is great",
  );
  const abilities = oneOf(" C S| CS| Charger and Sniper| (C, S)| - Charger, Sniper|: C / S");
  const line = fc.oneof(
    fc
      .tuple(plainName, before, after, abilities)
      .map(([name, a, b, c]) => [name, `Lead ${a}${name}${b}${c}`]),
    fc
      .tuple(plainName, oneOf(" |, the | is my | as a | will be our | remains the | ranks as "), abilities)
      .map(([name, link, c]) => [name, `${name}${link}Leader${c}`]),
  );
  fc.assert(
    fc.property(line, ([name, typed]) => {
      const read = readGangList(`${OTHERS}\n${typed}`);
      if (read.error) expect(read.error.line).toBe(3);
      else expect(read.members[2]).toEqual({ name, role: "leader", picks: ["charger", "sniper"] });
    }),
    { ...SETTINGS, numRuns: 500 },
  );
});

test("a column of names is read or refused, whatever its header and place", () => {
  const header = oneOf("|Name|Fighter|Ganger|Handle|Player|Nom|Имя|ID|#|Model|Gang");
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  fc.assert(
    fc.property(header, plainName, order, fc.constantFrom(...",;\t|"), (head, name, columns, delimiter) => {
      const rows = [
        [head, "Role", "Abilities", "Hits"],
        [name, "Leader", "C/S", "5"],
        ["Olga", "Heavy", "B", "5"],
        ["Moth", "Wyrd", "D", "5"],
      ];
      const read = readGangList(rows.map((row) => columns.map((at) => row[at]).join(delimiter)).join("\n"));
      if (read.error) expect(read.error.line).toBeDefined();
      else expect(read.members.map((member) => member.name)).toEqual([name, "Olga", "Moth"]);
    }),
    { ...SETTINGS, numRuns: 300 },
  );
});

test("no message denies or suggests a role or ability that was typed", () => {
  const word = fc.constantFrom(...ABILITIES, ...ROLES, ..."Vex my Name ? , : - ( 2".split(" "));
  const start = fc.constantFrom("", `${OTHERS}\n`, "Name,Role,Abilities\n", "Name,Role\nVex,");
  fc.assert(
    fc.property(start, fc.array(word, { maxLength: 5 }), (head, words) => {
      const message = readGangList(head + words.join(" ")).error?.message ?? "";
      const [, typed, meant] = /"(.*)" is not an? \w+\. Did you mean (\w+)/.exec(message) ?? [];
      if (typed) expect(typed.toLowerCase()).not.toContain(meant.toLowerCase());
      expect(message).not.toMatch(new RegExp(`"(${ROLES.join("|")})" is not a role`, "i"));
      expect(message).not.toMatch(new RegExp(`"(${ABILITIES.join("|")})" is not an ability`, "i"));
    }),
    { ...SETTINGS, numRuns: 500 },
  );
});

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
