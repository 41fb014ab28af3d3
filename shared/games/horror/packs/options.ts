import { z } from "zod";
import { cached, memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import { type Content, contentOf, STANDARD_LENGTH } from "../content/content.ts";
import type { Pack } from "../content/pack.ts";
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

/** Of a table that plays a players' pack. It begins with the pack's first mission. */
export function optionsValidatorOf({ missions }: Pack): typeof optionsValidator {
  const ids = Object.keys(missions);
  return optionsValidator.extend({ scenario: z.enum(ids).default(must(ids[0], "mission")) });
}

/** A pack has a few hundred combinations at most. Matches that share content also share the caches keyed by it. */
const contentsOf = memo((_: Pack) => new Map<string, Content>());

/** The mission is one of our own, unless its `pack` is given. */
export function contentFor(
  { scenario, difficulty, tiles }: Options,
  pack = must(MISSIONS[scenario], `mission ${scenario}`).pack,
): Content {
  return cached(contentsOf(pack), `${scenario} ${difficulty} ${tiles}`, () =>
    contentOf(pack, scenario, difficulty, tiles),
  );
}
