import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PACK_LIMITS } from "../../../../../shared/engine/pack-limits.ts";
import { runTrial } from "../../../../../shared/engine/simulation/run.ts";
import { botsFor, trialOf } from "../../../../../shared/engine/simulation/trial.ts";
import { horrorBots } from "../../../../../shared/games/horror/bot/bots.ts";
import {
  MAX_BYSTANDERS,
  MAX_ENTRIES,
  MAX_MISSION_VALUES,
  MAX_VALUES_IN_PLAY,
} from "../../../../../shared/games/horror/content/limits.ts";
import { horrorPacks } from "../../../../../shared/games/horror/pack-format.ts";

const MANUAL = readFileSync("docs/packs.md", "utf8");
const block = (language) => new RegExp(`\`\`\`${language}\\r?\\n(.*?)\\r?\\n\`\`\``, "s").exec(MANUAL)[1];

test("bots win the manual's example", () => {
  const pack = horrorPacks.read(JSON.parse(block("json")));
  const spec = { game: "horror", pack, seed: "1", options: {}, bots: ["normal"], lineups: [] };
  const bots = botsFor(horrorBots, spec);
  expect(runTrial(bots, trialOf(bots, spec, 0))).toMatchObject({ refused: 0, wins: { survivors: true } });
});

test("without its key, the example has the fault that the manual shows", () => {
  const example = JSON.parse(block("json"));
  example.missions.keys.objectives[0].reward = [];
  expect(() => horrorPacks.read(example)).toThrow(block("text"));
});

test.each([
  ...Object.entries(MAX_ENTRIES),
  ["without spaces", PACK_LIMITS.bytes / 1000],
  ["nesting", PACK_LIMITS.depth],
  ["values:", PACK_LIMITS.values],
  ["in one mission", MAX_MISSION_VALUES],
  ["over all missions", MAX_VALUES_IN_PLAY],
  ["bystanders", MAX_BYSTANDERS],
])("the manual gives the limit on %s", (what, most) => {
  const limits = MANUAL.slice(MANUAL.indexOf("## Limits"));
  expect(limits).toMatch(new RegExp(`^\\|[^|]*${what}[^|]*\\| ${most.toLocaleString("en-GB")} `, "im"));
});
