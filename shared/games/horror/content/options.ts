import { z } from "zod";
import { DIFFICULTIES, DIFFICULTY_IDS } from "./difficulties.ts";
import { SCENARIO_IDS, SCENARIOS } from "./scenarios.ts";
import { CONTENT, MAX_PACK_SIZE, MIN_PACK_SIZE } from "./standard.ts";
import type { Content } from "./types.ts";

export const optionsValidator = z.object({
  scenario: z.enum(SCENARIO_IDS).default("escape"),
  difficulty: z.enum(DIFFICULTY_IDS).default("normal"),
  /** The length of the match: how many tiles there are to draw or how far off dawn is. */
  tiles: z.int().min(MIN_PACK_SIZE).max(MAX_PACK_SIZE).default(CONTENT.packSize),
  /** Whether a player runs the Horde. */
  hordeSeat: z.boolean().default(false),
});

export type Options = Readonly<z.infer<typeof optionsValidator>>;

export function contentFor(options: Options): Content {
  const scenario = SCENARIOS[options.scenario];
  const { numbers, byScenario } = DIFFICULTIES[options.difficulty];
  const content = { ...CONTENT, ...numbers, ...byScenario[options.scenario], scenario };

  // A shorter match goes through the same stages, sooner.
  const scaled = (rounds: number) => Math.round((rounds * options.tiles) / CONTENT.packSize);
  const reinforcements = content.reinforcements.map((stage) => ({
    ...stage,
    fromRound: 1 + scaled(stage.fromRound - 1),
  }));
  if (scenario.dawn === undefined) return { ...content, reinforcements, packSize: options.tiles };
  // A night that shrank in proportion would be over before anyone was hurt.
  const dawn = scenario.dawn + options.tiles - CONTENT.packSize;
  return { ...content, reinforcements, packSize: 0, scenario: { ...scenario, dawn } };
}
