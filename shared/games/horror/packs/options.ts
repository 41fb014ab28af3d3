import { z } from "zod";
import { cached } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import { type Content, contentOf, STANDARD_LENGTH } from "../content/content.ts";
import { DIFFICULTY_IDS } from "../content/rules.ts";
import { MISSIONS } from "./catalogue.ts";

export const MIN_LENGTH = 6;
export const MAX_LENGTH = 18;

export const optionsValidator = z.object({
  /** A mission's id. The pages offer Nightfall first, but programs that name none have always had Escape. */
  scenario: z.enum(Object.keys(MISSIONS)).default("escape"),
  difficulty: z.enum(DIFFICULTY_IDS).default("normal"),
  /** The length of the match, which sets how many tiles there are to draw or how far off dawn is. */
  tiles: z.int().min(MIN_LENGTH).max(MAX_LENGTH).default(STANDARD_LENGTH),
  /** Whether a player runs the Horde. */
  hordeSeat: z.boolean().default(false),
});

export type Options = Readonly<z.infer<typeof optionsValidator>>;

/** There are a few hundred combinations at most. Matches that share content also share the caches keyed by it. */
const contents = new Map<string, Content>();

export function contentFor({ scenario, difficulty, tiles }: Options): Content {
  const { pack } = must(MISSIONS[scenario], `mission ${scenario}`);
  return cached(contents, `${scenario} ${difficulty} ${tiles}`, () =>
    contentOf(pack, scenario, difficulty, tiles),
  );
}
