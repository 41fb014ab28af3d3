import { z } from "zod";
import {
  type HouseRules,
  houseRulesValidator,
  type Review,
  withKeptHouseRules,
} from "../../../engine/house-rules.ts";
import { cached, memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import { type Content, contentOf, STANDARD_LENGTH } from "../content/content.ts";
import { type Pack, rulesFor } from "../content/pack.ts";
import { DIFFICULTY_IDS, type DifficultyId } from "../content/rules.ts";
import type { Donors } from "../house-rules/borrowing.ts";
import { reviewOf } from "../house-rules/review.ts";
import { MISSIONS, PACKS } from "./catalogue.ts";

export const MIN_LENGTH = 6;
export const MAX_LENGTH = 18;

const fields = z.object({
  /** A mission's id. The pages offer Nightfall first, but programs that name none have always had Escape. */
  scenario: z.enum(Object.keys(MISSIONS)).default("escape"),
  difficulty: z.enum(DIFFICULTY_IDS).default("normal"),
  /** The length of the match, which sets how many tiles there are to draw or how far off dawn is. */
  tiles: z.int().min(MIN_LENGTH).max(MAX_LENGTH).default(STANDARD_LENGTH),
  /** Whether a player runs the Horde. */
  hordeSeat: z.boolean().default(false),
  houseRules: houseRulesValidator,
});

export type Options = Readonly<z.infer<typeof fields>>;

export const optionsValidator = fields.transform(withKeptHouseRules<Options>(reviewFor));

/** Of a table that plays a players' pack. It begins with the pack's first mission. */
export function optionsValidatorOf(pack: Pack): typeof optionsValidator {
  const ids = Object.keys(pack.missions);
  return fields
    .extend({ scenario: z.enum(ids).default(must(ids[0], "mission")) })
    .transform(withKeptHouseRules<Options>((options) => reviewFor(options, pack)));
}

/** A pack has a few hundred combinations at most. Matches that share content also share the caches keyed by it. */
const contentsOf = memo((_: Pack) => new Map<string, Content>());

/** House rules have no end of combinations, so what they come to is kept only as long as the options that hold them. */
const reviewsOf = memo((_: HouseRules) => new WeakMap<Content, Review<Content>>());
const NO_HOUSE_RULES: HouseRules = {};

function ownPackOf({ scenario }: Options): Pack {
  return must(MISSIONS[scenario], `mission ${scenario}`).pack;
}

function usualContent({ scenario, difficulty, tiles }: Options, pack: Pack): Content {
  return cached(contentsOf(pack), `${scenario} ${difficulty} ${tiles}`, () =>
    contentOf(pack, scenario, difficulty, tiles),
  );
}

function donorsFor(pack: Pack, difficulty: DifficultyId): Donors {
  const { nightfall, classic } = PACKS;
  const rulesOf = (from: Pack, id: string) => rulesFor(from, must(from.missions[id], "mission"), difficulty);
  const { reinforcements } = rulesOf(classic, "escape");
  return { pack, nightfall, rules: rulesOf(nightfall, "nightfall"), reinforcements };
}

export function reviewFor(options: Options, pack = ownPackOf(options)): Review<Content> {
  const { houseRules = NO_HOUSE_RULES, difficulty } = options;
  const review = (usual: Content) => reviewOf(usual, donorsFor(pack, difficulty), houseRules);
  return cached(reviewsOf(houseRules), usualContent(options, pack), review);
}

/** The mission is one of our own, unless its `pack` is given. */
export function contentFor(options: Options, pack = ownPackOf(options)): Content {
  return options.houseRules ? reviewFor(options, pack).content : usualContent(options, pack);
}
