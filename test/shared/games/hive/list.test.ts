import { describe, expect, test } from "vitest";
import { MAX_LIST_BYTES, readGangList } from "../../../../shared/games/hive/list/read.ts";

const VEX = { name: "Vex", role: "leader", picks: ["charger", "sniper"] };
const BRAKK = { name: "Brakk", role: "heavy", picks: ["attacker", "charger"] };
const ASH = { name: "Mother Ash", role: "wyrd", picks: ["psyker", "devourer"] };
const MEMBERS = [VEX, BRAKK, ASH];
const LEADER = "Leader: Vex - Charger, Sniper";
const HEAVY = "Heavy: Brakk - Attacker!, Charger";
const WYRD = "Wyrd: Mother Ash - Psyker!, Devourer";
const LIST = [LEADER, HEAVY, WYRD].join("\n");

describe("a member", () => {
  test.each([
    "Lead Vex C S",
    "lead Vex c, s.",
    "Gang Leader: Vex - C & S",
    "Vex the Leader: Charger and Sniper",
    "Vex is our Leader, with Charger and Sniper.",
    "My Leader is Vex with Charger and Sniper",
    "Lead Vex CS",
    "lead Vex cs",
    "Leader: Vex CS",
    "Vex is my Gang Leader with C and S",
    "Leader: Vex Wounds: 5 Ability 1: C Ability 2: S",
    "Leader: Vex - LCS",
    "Leader: Vex HP 5 - C, S",
    "Role: Leader Name: Vex Hit Points: 5 Special Abilities: C, S",
    "Vex Leader Charger Sniper",
    "Vex   Leader   Charger   Sniper",
    "Vex, Leader, Charger, Sniper",
    '"Vex","Leader","Charger, Sniper"',
    "Vex\tLeader\tCharger\tSniper",
    "Vex - Charger, Sniper - Leader",
    "Vex (C, S) Leader",
    "[Leader] Vex [C] [S]",
    "Leader (C/S): Vex",
    "Leader Vex (Leader, Charger, Sniper)",
    "Leader: Vex - Leader, Charger, Sniper",
    "Vex (Leader): Leader, Charger, Sniper",
    "Leader (Lead): Vex - Charger (C), Sniper (S)",
    "Leader: Vex with Charger + Sniper",
    "Leader-Vex-Charger-Sniper",
    "Vex—Leader—Charger, Sniper",
    "Leader\u00a0:\u00a0Vex\u2009−\u2009Charger,\u200bSniper",
    "Ｌｅａｄｅｒ：Vex（Ｃ、Ｓ）",
    "Leader: “Vex” -> C | S",
    "Leader: Vex (5 Hits) - C, S",
    "Vex [5/5] Leader: C, S",
    "Leader: Vex - C, S, Hits: 5",
    "Name: Vex, Role: Leader, Abilities: C, S",
    "Name: Vex\nRole: Leader\nHits: 5\nAbilities: Leader, C, S",
    "Vex (Leader)\n  - Leader\n  - Charger\n  - Sniper",
    "Leader\nVex - C, S",
    "Leader: Vex - Charger,\nSniper",
    "• **Leader:** _Vex_ - `C`, *S*",
    "* Leader: Vex - C, ~~Medic~~ S",
    "> 1) Leader: [Vex](https://example.com) - C, S",
    "1x Leader: Vex - C, S",
    "#1 Leader: Vex - C, S",
    "💀 Leader: Vex - C, S",
    '[quote="Bo"][*][B][color=#f00]Leader[/color][/B]: [i]Vex[/i] - C, S[/quote]',
    "<li><b>Leader</b>: Vex - C &amp; S</li>",
  ])("%j", (typed) => {
    expect(readGangList([HEAVY, typed, WYRD].join("\n"))).toEqual({ members: [BRAKK, VEX, ASH] });
    expect(readGangList([typed, HEAVY, WYRD].join("\n"))).toEqual({ members: MEMBERS });
  });

  test.each([
    "A!",
    "A !",
    "A x2",
    "Ax2",
    "A*2",
    "2x A",
    "A (×2)",
    "double Attacker",
    "Attacker (doubled)",
    "A A",
    "A, A!",
    "Attacker! (A!)",
  ])("doubles with %j", (typed) => {
    expect(readGangList(`${LEADER}\nHeavy: Brakk - ${typed}, C\n${WYRD}`)).toEqual({ members: MEMBERS });
  });

  test.each([
    ["Ganger: Heavy Pete - S", "Heavy Pete"],
    ["Heavy Pete (Ganger): S", "Heavy Pete"],
    ["Ganger: Tom B - S", "Tom B"],
    ["Ganger,Tom B,S", "Tom B"],
    ["Ganger: Medic - S", "Medic"],
    ["Medic (Ganger): S", "Medic"],
    ["Ganger: Gang - S", "Gang"],
    ["Ganger: 47 - S", "47"],
    ["2 Tone (Ganger): S", "2 Tone"],
    ["Ganger 1: Mary-Jane - S", "Mary-Jane"],
    ["Ganger: Dr. O'Neil, Jr. - S", "Dr. O'Neil, Jr."],
    ["Ganger: Tom (the Cat) - S", "Tom (the Cat)"],
    ['Ganger: Tom "Two-Guns, Sir" Lee - S', 'Tom "Two-Guns, Sir" Lee'],
    ["Ganger: big_tom - Fighter (F), S", "big_tom"],
    ["Ganger: ليلى - S", "ليلى"],
    ["Ganger: S", "Ganger"],
    ["Gang Member: Pike - S", "Pike"],
    ["Gang Jan van Dyke F S", "Jan van Dyke"],
    ["gang old pike (s)", "old pike"],
    ["GANG BIG SAM (S)", "BIG SAM"],
    ["Ganger: MD - S", "MD"],
    ["Ganger: Doctor Who - S", "Doctor Who"],
    ['Gang "Pike takes all" S', "Pike takes all"],
  ])("%j is called %j", (typed, name) => {
    expect(readGangList(`${LEADER}\n${HEAVY}\n${typed}`)).toEqual({
      members: [VEX, BRAKK, { name, role: "ganger", picks: ["sniper"] }],
    });
  });
});

describe("a list", () => {
  test.each([
    ["# Rust Dogs #", "Rust Dogs"],
    ["=== Rust Dogs ===", "Rust Dogs"],
    ["Rust Dogs\n---------\nMembers:", "Rust Dogs"],
    ["\u001b[32mRust Dogs\u001b[0m", "Rust Dogs"],
    ["Gang: Rust Dogs", "Rust Dogs"],
    ["Gang name: Rust Dogs", "Rust Dogs"],
    ["Name: Rust Dogs", "Rust Dogs"],
    ["```text\nRust Dogs:", "Rust Dogs"],
    ["Heavy Metal Gang", "Heavy Metal Gang"],
    ["Gang of Three", "Gang of Three"],
    ["The Rust Gang (Bo's)", "The Rust Gang (Bo's)"],
  ])("under %j is called %j", (title, name) => {
    expect(readGangList(`${title}\n${LIST}`)).toEqual({ name, members: MEMBERS });
  });

  test.each([
    "sep=;\nRole;Skills;Name\nLead;C, S;Vex\n;;\nHvy;A!, C;Brakk\nWyrd;P!, D;Mother Ash",
    '#,Name,Role,Hits,Abilities,Notes\n1,Vex,Lead,5,"C, S",boss\n2,Brakk,Hvy,5,"A!\nC",\n3,Mother Ash,Wyrd,5,P!/D,',
    "Name,Role,HP,Paint,Picks\nVex,Lead,5.0,red,C S\nBrakk,Hvy,５,,A! C\nMother Ash,Wyrd,,,P! D",
    "Name,Role,Abilities\nVex,Lead,C,S\nBrakk,Hvy,A!,C\nMother Ash,Wyrd,P!,D",
    "| Name | Role | Abilities |\n|:--|--|--:|\n| **Vex** | Lead | C, S |\n| Brakk | Hvy | A!, C |\n| Mother Ash | Wyrd | P!, D |",
    "[table][tr][th]Name[/th][th]Role[/th][th]Picks[/th][/tr][tr][td]Vex[/td][td]Lead[/td][td]C S[/td][/tr]\n" +
      "[tr][td]Brakk[/td][td]Hvy[/td][td]A! C[/td][/tr][tr][td]Mother Ash[/td][td]Wyrd[/td][td]P! D[/td][/tr][/table]",
    `[list][*]${LEADER}[*]${HEAVY}[*]${WYRD}[/list]`,
    [LEADER, HEAVY, WYRD].join("; "),
    [LEADER, HEAVY, WYRD].join("\r"),
    `[quote="Bo"][quote]Anyone?[/quote]\nLeader: Zed - M[/quote]\n${LIST}`,
    `Bo wrote:\n> Who is in?\n\n${LIST}`,
    `<blockquote>Who is in?</blockquote>${LIST}`,
    `[quote]${LIST}[/quote]`,
    `Bo — Today at 21:04\n${LIST}`,
    `Hi all!\nHere's my gang:\n${LIST}`,
    "#,,Role,Skills,\n1,Vex,Lead,C,S\n2,Brakk,Hvy,A!,C\n3,Mother Ash,Wyrd,P!,D",
    "Who,,What,\nFighter,Role,1st pick,2nd pick\nVex,Lead,C,S\nBrakk,Hvy,A!,C\nMother Ash,Wyrd,P!,D",
    "Nom;Rôle;Talents\nVex;Lead;C/S\nBrakk;Hvy;A!/C\nMother Ash;Wyrd;P!/D",
    "Name,Model,Role,Picks\nVex,resin,Lead,CS\nBrakk,metal,Hvy,A!C\nMother Ash,,Wyrd,P!D",
    "|Name|Role|Picks|\n|Vex|Lead|C<br>S|\n|Brakk|Hvy|A!<br/>C|\n|Mother<br>Ash|Wyrd|P!<br>D|",
    "Vex\nLeader: C, S\n\nBrakk\nHeavy: A!, C\n\nMother Ash\nWyrd: P!, D",
  ])("%j", (typed) => {
    expect(readGangList(typed)).toEqual({ members: MEMBERS });
  });

  test.each([
    ["Name,Role,Pick 1,Pick 2\nOlga,Heavy,Attacker,Charger", ["attacker", "charger"]],
    ["Name,Role,Extra abilities,\nOlga,Heavy,Charger,Attacker", ["attacker", "charger"]],
    ["Heavy: Olga\nPicks: Attacker", ["attacker"]],
    ["Heavy: Olga, Picks: Attacker!", ["attacker"]],
    ["Heavy: Olga, Picks: Attacker, Charger, Sniper", ["charger", "sniper"]],
    ["Name,Role,Role ability,Pick\nOlga,Heavy,Attacker,Charger", ["charger"]],
    ["Name,Role,Ability 1,Ability 2\nOlga,Heavy,Attacker,Charger", ["charger"]],
  ])("%j picks %j", (typed, picks) => {
    expect(readGangList(`${LEADER}\n${WYRD}\n${typed}`).members[2]).toEqual({
      name: "Olga",
      role: "heavy",
      picks,
    });
  });

  test("may have notes and no names", () => {
    const { members } = readGangList("Role,Picks,Notes\nLeader,C,Stays back\nHeavy,,needs paint\nWyrd,,");
    expect(members.map(({ name }) => name)).toEqual(["Leader", "Heavy", "Wyrd"]);
  });

  test("may give a role to the members under a heading", () => {
    expect(readGangList("Spyre Hunt Team: Night\nYeld - S\nOrrus - A!")).toEqual({
      name: "Night",
      members: [
        { name: "Yeld", role: "spyrer", picks: ["sniper"] },
        { name: "Orrus", role: "spyrer", picks: ["attacker"] },
      ],
    });
  });

  test("may name the gang and none of its members", () => {
    const { name, members } = readGangList("Rust Dogs\nLead: L!\nGang: F, B\nGang");
    expect([name, ...members.map((member) => member.name)]).toEqual([
      "Rust Dogs",
      "Leader",
      "Ganger 1",
      "Ganger 2",
    ]);
  });

  test("may start with a member whose line looks like a title", () => {
    expect(readGangList(`Gang: Old Tom\n${LEADER}\n${HEAVY}`).members[0].name).toBe("Old Tom");
  });
});

describe("what cannot be read", () => {
  test.each([
    ["Ganger: Tom - Snipper", '"Snipper" is not an ability. Did you mean Sniper?'],
    ["Ganger: Tom - Snipper - Charger", "Did you mean Sniper?"],
    ["Ganger: Snipper, Charger", "Did you mean Sniper?"],
    ["Ganger: Charger, Snipper", "Did you mean Sniper?"],
    ["Gang Tom Snipper Charger", "Did you mean Sniper?"],
    ["Ganger: Tom - Flamer, Charger", '"Flamer" is not an ability. The abilities are Leader, Medic'],
    ["Ganger: Tom B", 'If "B" is an ability, put a dash before it.'],
    ["Gang Old Tom Raider", 'If "Raider" is an ability, put a dash before it.'],
    ["Gang Tom Chg Snp", '"Chg" may or may not be part of the name "Tom Chg Snp".'],
    ["Gang Tom CX", '"CX" may or may not be part of the name'],
    ["Ganger: Tom Powers: C, S", '"Powers" may or may not be part of the name'],
    ["Gang Tom 5 C S", '"5" may or may not be part of the name'],
    ["gang tom wields charger", '"wields" may or may not be part of the name'],
    ["Ganger: Tom 90pts - S", '"90pts" may or may not be part of the name'],
    ["Gang Tom Armed With Sniper", '"Armed" may or may not be part of the name'],
    ["Ganger: Tom ➜ Sniper, Raider", '"➜" may or may not be part of the name'],
    ["Ganger: Tom. Sniper, Raider", '"." may or may not be part of the name'],
    ["Ganger - Tom Takes: Sniper", '"Takes" may or may not be part of the name'],
    ["Ganger: Tom 90 Pts - S", '"Pts" may or may not be part of the name'],
    ["2x Ganger - Sniper", "is more than one member"],
    ["Ganger: CS", '"CS" may or may not be part of the name'],
    ["Our trusty Ganger Tom - S", 'has the role "Ganger" among other words'],
    ["Wierd: Ash - Devourer", '"Wierd" is not a role. Did you mean Wyrd?'],
    ["Tom - Sniper", "has no role"],
    ["Ganger/Wyrd: Tom - S", "are both roles"],
    ["Ganger: Tom - Psyker", "A Ganger may not pick Psyker"],
    ["Ganger: Tom - S!", "Sniper has no doubled form"],
    ["Ganger: Tom - F!!", "three copies of Fighter"],
    ["Ganger: Tom - S (10 Hits)", "A Ganger has 5 Hits, not 10"],
    [`Ganger: ${"o".repeat(41)} - S`, "at most 40 characters"],
  ])("%j names its line and cause", (typed, cause) => {
    const { error } = readGangList(`${LEADER}\n\n${typed}\n${HEAVY}`);
    expect(error).toEqual({ line: 3, message: expect.stringContaining(cause) });
  });

  test.each([
    ["", "The list has no members"],
    [`${LEADER}\n${HEAVY}`, "This list has a Leader and a Heavy."],
    [`Gang: Rust Dogs\n\n${LEADER}\n${HEAVY}`, "3 members, not 2"],
    [`Ganger: Tom\n${LIST}`, "3 members, not 4"],
    ["Hvy Brakk\nLead Vex\nGang Tom\nWyrd Ash", "3 members, not 4"],
    [`Leeder: Vex\n${HEAVY}\n${WYRD}`, 'Line 1: "Leeder" is not a role. Did you mean Leader?'],
    [`Leeder Vex\n${HEAVY}\n${WYRD}`, 'Line 1: "Leeder" is not a role. Did you mean Leader?'],
    [`${LIST}\nGood luck, all!`, "Line 4"],
    ["Name,Role,Sniper\nVex,Leader,x", 'Line 2: "x" is in the column "Sniper"'],
    ["Name,Role,Hits\nVex,Leader,NaN", '"NaN" is not a number of Hits'],
    ["Player,Handle,Role,Picks\nBo,Vex,Leader,C", 'Line 2: "Bo" is in the column "Player"'],
    ["Role,Notes,Abilities\nLeader,Vex,C", 'Line 2: "Vex" is in the column "Notes"'],
    ["Role,Abilities,Comments\nLeader,C,Old Tom", "Head the column Name or Abilities, or remove it."],
    [`EDIT: swapped a pick\n${LIST}`, "may be a remark"],
    ["Name,Name,Role\nBo,Vex,Leader", '"Bo" and "Vex" may each be the name'],
    ["Name,Role\nVex,Leader?", 'Only "Leader" is understood in "Leader?"'],
    ["Name,Vex,Brakk\nRole,Leader,Heavy", "a line of its own"],
    [`Here is my gang, the Rust Dogs\n${LIST}`, 'Line 1: "Here is my gang, the Rust Dogs" may be a remark'],
    [`[quote]Who is\nin?[/quote]\n${LEADER}\nHeavy: Brakk - Chrager`, 'Line 4: "Chrager"'],
    ["Name,Role,Gear\nVex,Leader,Sniper", 'Line 2: "Sniper" is in the column "Gear"'],
  ])("%j is refused", (typed, cause) => {
    expect(readGangList(typed).error?.message).toContain(cause);
  });

  test("the limit counts bytes", () => {
    expect(readGangList(LIST.padEnd(MAX_LIST_BYTES)).members).toEqual(MEMBERS);
    expect(readGangList(LIST.padEnd(MAX_LIST_BYTES, "\u00a0")).error.message).toContain("16 kB");
  });
});
