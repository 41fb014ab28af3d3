import { marked, type Tokens } from "marked";
import { describe, expect, test } from "vitest";
import { compileRulebook } from "../../client/features/rulebook/compile.ts";
import { CARDS } from "../../shared/games/hive/content/cards.ts";
import { MAX_TEAMS, MIN_TEAMS, optionsValidator } from "../../shared/games/hive/content/options.ts";
import { DIFFICULTY_IDS } from "../../shared/games/horror/content/rules.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { MISSIONS } from "../../shared/games/horror/packs/catalogue.ts";
import { MAX_LENGTH, MIN_LENGTH } from "../../shared/games/horror/packs/options.ts";
import { readText } from "../support/platform.ts";
import { classic, HORROR_TABLES, night } from "./horror-tables.ts";

type Cell = string | number | undefined;

/** What every rulebook owes its reader. `tables` has each table's rows by the title of its first column. */
function holdRulebook(file: string, marks: string, tables: Record<string, Cell[][]>): string {
  const source = readText(new URL(`../../docs/${file}`, import.meta.url));

  test(`has all ${marks.length} rules, each with its mark`, () => {
    const headings = [...source.matchAll(/^### (\d+)\. .+ \(([SRH])\)$/gm)];
    const byNumber = headings.sort((a, b) => Number(a[1]) - Number(b[1]));
    expect(byNumber.map(([, number, mark]) => number + mark)).toEqual(
      [...marks].map((mark, index) => `${index + 1}${mark}`),
    );
  });

  test("gives every link within it one place to lead to", () => {
    const { html } = compileRulebook(source);
    const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    const links = [...html.matchAll(/ href="#([^"]+)"/g)].map(([, id]) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining([...links, "rule-1", `rule-${marks.length}`, "credits"]));
  });

  test.each(Object.entries(tables))("agrees with the game in its table headed %s", (title, rows) => {
    const table = marked
      .lexer(source)
      .find((token): token is Tokens.Table => token.type === "table" && token.header[0].text === title);
    expect(table?.rows.map((row) => row.map((cell) => cell.text))).toEqual(
      rows.map((row) => row.map((cell) => String(cell ?? ""))),
    );
  });

  return source.replace(/\s+/g, " ");
}

test("each mention of a rule is linked once, in a list as in a paragraph", () => {
  const compiled = compileRulebook("See rule 7.\n\n- **Also** rule\n  12.").html;
  expect(compiled.match(/<a href="#rule-\d+">/g)).toEqual(['<a href="#rule-7">', '<a href="#rule-12">']);
});

describe("the Survival Horror rulebook", () => {
  const text = holdRulebook(
    "survival-horror.md",
    `HHHHSRRSHSRHSHSSRRHSHSHSHSSRHSSRHSRSRRRHSHHHH${"H".repeat(12)}`,
    Object.fromEntries(HORROR_TABLES.map(([[title], ...rows]) => [title, rows])),
  );
  const { dread, threat, costs, teeth, down, bioterror } = night.rules;

  test.each([
    `had their turns in round ${horror.content({ scenario: "holdOut" }).mission.objectives[0].rounds}.`,
    `holds ${night.mission.map.pack.size} tiles besides the Front Hall, or ${classic.mission.map.pack.size} in Classic`,
    `runs from ${MIN_LENGTH} to ${MAX_LENGTH}`,
    `adds ${dread.perRound} as it begins, and 1 more for every ${dread.risesEvery} rounds played. A shot adds ${dread.perShot}, and a door burst open ${dread.perBurstDoor}.`,
    `can bear ${Object.values(night.mission.losing.deaths).join(" / ")} deaths`,
    `each ${threat.perDread} Dread. A Shape costs ${threat.placeShape}, jamming a door ${threat.jamDoor}, and cutting the lights ${threat.cutLights}.`,
    `within ${threat.reach} squares of a survivor`,
    `beaten by ${teeth.margin} or more`,
    `lifts it for ${costs.lift} AP. It then has 1 wound left, and ${down.liftedAp} AP`,
    `and ${night.monsters.bioWeapon.stalks.risesAfter} rounds later it rises`,
  ])("says: %s", (words) => {
    expect(text).toContain(words);
  });

  test("rule 41 is the source's, so no mission changes the size of a pack of Hounds", () => {
    const everyCounts = Object.keys(MISSIONS).flatMap((scenario) =>
      DIFFICULTY_IDS.map((difficulty) => horror.content({ scenario, difficulty }).rules.bioterror),
    );
    for (const { otherwise, counts } of everyCounts)
      if (otherwise === bioterror.otherwise) expect(counts).toEqual([1, 1, 2, 2, 3, 3]);
  });
});

describe("the Hinterhive rulebook", () => {
  const { abilities, roles, relics, hitsFor } = CARDS;
  const nameOf = (ability) => abilities[ability].name;
  const text = holdRulebook("hinterhive.md", "SHSHSRSRHRSRSSRSRHSRRRRRRRSRSRSRH", {
    Role: Object.values(roles).map(({ name, hits, most, has, barred }) => [
      name,
      hits,
      most,
      nameOf(has),
      barred.map(nameOf).join(", "),
    ]),
    Ability: Object.values(abilities).map(({ name, short, simple, doubled, steps }) => [
      name,
      short,
      simple.text,
      doubled?.text,
      steps.map((step) => ({ move: "Move", attack: "Attack" })[step]).join(", "),
    ]),
    Relic: Object.entries(relics).map(([ability, name]) => [name, nameOf(ability)]),
    "Hits left": [
      [`${hitsFor.any} or more`, "Basic, simple, doubled and stacked"],
      [hitsFor.simple, "Basic and simple"],
      [1, "Basic"],
      [0, "None: it is dead"],
    ],
  });

  test.each([
    `From ${MIN_TEAMS} to ${MAX_TEAMS} players`,
    `${CARDS.minLocations} or more locations`,
    `is ${CARDS.gangSize} members`,
    `is ${CARDS.spyreTeamSize} Spyrers`,
    `pick up to ${CARDS.maxPicks} others`,
    `On Day ${CARDS.infiltrationDay} it deploys`,
    `it is Day ${optionsValidator.parse({}).dayLimit} unless changed`,
    `Restoring stops at ${CARDS.restoreLimit} Hits`,
    `An NPC starts on ${CARDS.npcHits} Hits`,
    `Below ${CARDS.monsterAttacksFrom}, it Devours`,
  ])("says: %s", (words) => {
    expect(text).toContain(words);
  });
});
