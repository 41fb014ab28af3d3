import { readFileSync } from "node:fs";
import { marked, type Tokens } from "marked";
import { describe, expect, test } from "vitest";
import { compileRulebook } from "../../client/rulebook/compile.ts";
import { CONTENT, MAX_PACK_SIZE, MIN_PACK_SIZE } from "../../shared/horror/content/index.ts";
import { ANY_SURVIVOR } from "../../shared/horror/content/survivors.ts";
import type { ItemKind } from "../../shared/horror/content/types.ts";
import { isWeapon } from "../../shared/horror/inventory.ts";
import { planOf } from "../../shared/horror/plan.ts";

const source = readFileSync(new URL("../../docs/survival-horror.md", import.meta.url), "utf8");
const { html } = compileRulebook(source);

type Cell = string | number | undefined;

/** The rows of the table whose first column has this title. */
function tableOf(title: string): string[][] | undefined {
  return marked
    .lexer(source)
    .find((token): token is Tokens.Table => token.type === "table" && token.header[0].text === title)
    ?.rows.map((row) => row.map((cell) => cell.text));
}

function signed(modifier: number | undefined): Cell {
  return modifier ? `+${modifier}` : modifier;
}

describe("the Survival Horror rulebook", () => {
  test("has all 42 rules in order, each with its mark", () => {
    const marks = [...source.matchAll(/^### (\d+)\. .+ \(([SRH])\)$/gm)];
    expect(marks.map(([, number]) => Number(number))).toEqual(Array.from({ length: 42 }, (_, at) => at + 1));
    expect(marks.map(([, , mark]) => mark).join("")).toBe("HHHHSRRSHSRHSHSSRRHSHSHSHSSRHSSRHSRSRRRHSH");
  });

  test("gives every link within it one place to lead to", () => {
    const ids = [...html.matchAll(/ id="([^"]+)"/g)].map(([, id]) => id);
    const links = [...html.matchAll(/ href="#([^"]+)"/g)].map(([, id]) => id);
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids).toEqual(expect.arrayContaining([...links, "rule-1", "rule-42", "credits"]));
  });

  test("links each mention of a rule once, in a list as in a paragraph", () => {
    const compiled = compileRulebook("See rule 7.\n\n- **Also** rule\n  12.").html;
    expect(compiled.match(/<a href="#rule-\d+">/g)).toEqual(['<a href="#rule-7">', '<a href="#rule-12">']);
  });

  test("gives the size of the pack", () => {
    expect(source.replace(/\s+/g, " ")).toContain(
      `holds ${CONTENT.packSize} tiles besides the Front Hall; the host may choose from ${MIN_PACK_SIZE} to ${MAX_PACK_SIZE}.`,
    );
  });

  const { monsters, survivors, items, deck, encounters, reinforcements, tiles } = CONTENT;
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
    Die: encounters.map((found, face) => [
      face + 1,
      found === "bioterror"
        ? "Bioterror"
        : found.monsters.map((kind) => monsters[kind].name).join(", ") || "None",
    ]),
    "From round": reinforcements.map(({ fromRound, zombies }) => [fromRound, ...Object.values(zombies)]),
    Tile: Object.entries(tiles).map(([card, { name }]) => {
      const { doors, solid, spawns, searches } = planOf(CONTENT, { card, cell: { x: 0, y: 0 }, turns: 0 });
      return [name, doors.length, solid.length, spawns.length, searches.length];
    }),
  };

  test.each(Object.entries(tables))("agrees with the game in its table headed %s", (title, rows) => {
    expect(tableOf(title)).toEqual(rows.map((row) => row.map((cell) => String(cell ?? ""))));
  });
});
