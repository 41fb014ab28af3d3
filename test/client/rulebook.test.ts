import { marked, type Tokens } from "marked";
import { describe, expect, test } from "vitest";
import { compileRulebook } from "../../client/features/rulebook/compile.ts";
import { CARDS } from "../../shared/games/hive/content/cards.ts";
import { MAX_TEAMS, MIN_TEAMS, optionsValidator } from "../../shared/games/hive/content/options.ts";
import { DIFFICULTY_IDS } from "../../shared/games/horror/content/rules.ts";
import { SCENARIOS } from "../../shared/games/horror/content/scenarios.ts";
import { CONTENT, MAX_PACK_SIZE, MIN_PACK_SIZE } from "../../shared/games/horror/content/standard.ts";
import type { ItemKind } from "../../shared/games/horror/content/types.ts";
import { horror } from "../../shared/games/horror/game.ts";
import { DIFFICULTIES } from "../../shared/games/horror/packs/classic/difficulties.ts";
import { ANY_SURVIVOR } from "../../shared/games/horror/packs/classic/survivors.ts";
import { isWeapon } from "../../shared/games/horror/state/inventory.ts";
import { planOf } from "../../shared/games/horror/state/plan.ts";
import { times } from "../../shared/util/collections.ts";
import { readText } from "../support/platform.ts";

type Cell = string | number | undefined;

/** What every rulebook owes its reader. `tables` has each table's rows by the title of its first column. */
function holdRulebook(file: string, marks: string, tables: Record<string, Cell[][]>): string {
  const source = readText(new URL(`../../docs/${file}`, import.meta.url));

  test(`has all ${marks.length} rules in order, each with its mark`, () => {
    const headings = [...source.matchAll(/^### (\d+)\. .+ \(([SRH])\)$/gm)];
    expect(headings.map(([, number, mark]) => number + mark)).toEqual(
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

function signed(modifier: number | undefined): Cell {
  return modifier ? `+${modifier}` : modifier;
}

test("each mention of a rule is linked once, in a list as in a paragraph", () => {
  const compiled = compileRulebook("See rule 7.\n\n- **Also** rule\n  12.").html;
  expect(compiled.match(/<a href="#rule-\d+">/g)).toEqual(['<a href="#rule-7">', '<a href="#rule-12">']);
});

describe("the Survival Horror rulebook", () => {
  const { monsters, survivors, items, deck, tiles } = CONTENT;
  const tables: Record<string, Cell[][]> = {
    Model: [{ ...ANY_SURVIVOR, name: "Survivor" }, ...Object.values(monsters)].map(
      ({ name, ap, wounds, dice, modifier }) => [name, ap, wounds, dice, signed(modifier)],
    ),
    Survivor: Object.values(survivors).map(({ name, job, edge }) => [name, job, edge]),
    Weapon: Object.values(items)
      .filter(isWeapon)
      .map(({ name, gun, modifier }) => [name, gun?.range, gun?.hitsOn, gun?.wounds, signed(modifier)]),
    Item: Object.values(items)
      .filter((card) => !isWeapon(card))
      .map(({ name, heals, ap, slots }) => [name, heals, ap, slots]),
    Card: Object.entries(deck).map(([kind, copies]) => [items[kind as ItemKind].name, copies]),
    Die: times(6, (face) => [
      face + 1,
      ...DIFFICULTY_IDS.map((difficulty) => {
        const found = horror.content({ difficulty }).encounters[face];
        return found === "bioterror"
          ? "Bioterror"
          : found.monsters.map((kind) => monsters[kind].name).join(", ") || "None";
      }),
    ]),
    Scenario: (["escape", "holdOut"] as const).flatMap((scenario) =>
      DIFFICULTY_IDS.flatMap((difficulty) =>
        horror
          .content({ scenario, difficulty })
          .reinforcements.map(({ fromRound, zombies, fastZombies, hounds }) => [
            SCENARIOS[scenario].name,
            DIFFICULTIES[difficulty].name,
            fromRound,
            ...[zombies, fastZombies, hounds].map((rates) => Object.values(rates ?? {}).join(" / ")),
          ]),
      ),
    ),
    Tile: Object.entries(tiles).map(([card, { name }]) => {
      const { doors, solid, spawns, searches } = planOf(CONTENT, { card, cell: { x: 0, y: 0 }, turns: 0 });
      return [name, doors.length, solid.length, spawns.length, searches.length];
    }),
  };

  const text = holdRulebook("survival-horror.md", "HHHHSRRSHSRHSHSSRRHSHSHSHSSRHSSRHSRSRRRHSHHHH", tables);

  test("gives the round of dawn", () => {
    expect(text).toContain(`had their turns in round ${SCENARIOS.holdOut.dawn}.`);
  });

  test("gives the size of the pack", () => {
    expect(text).toContain(
      `holds ${CONTENT.packSize} tiles besides the Front Hall; the host may choose from ${MIN_PACK_SIZE} to ${MAX_PACK_SIZE}.`,
    );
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
