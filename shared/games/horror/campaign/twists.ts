import { mapValues, must, sum } from "../../../util/collections.ts";
import type { MonsterProfile } from "../content/cards.ts";
import { type Content, contentOf } from "../content/content.ts";
import type { Trigger } from "../content/mission.ts";
import { MIN_ARRIVAL_GAP, type Rules } from "../content/rules.ts";
import { mapScaled } from "../content/values.ts";
import type { Options } from "../packs/options.ts";
import { PACK } from "./cards.ts";
import type { Twist } from "./night/validators.ts";

/** A mission of the pack with these twists, and with `notes` at the end of its briefing. */
export function twistedContent(
  { scenario, difficulty, tiles }: Options,
  twists: readonly Twist[],
  notes: readonly string[],
): Content {
  const plain = must(PACK.missions[scenario], `mission ${scenario}`);
  const atSetUp = twists.flatMap(({ effects }): Trigger[] =>
    effects ? [{ on: { type: "setUp" }, effects }] : [],
  );
  const mission = {
    ...plain,
    briefing: [...plain.briefing, ...notes],
    triggers: [...plain.triggers, ...atSetUp],
  };
  const content = contentOf({ ...PACK, missions: { [scenario]: mission } }, scenario, difficulty, tiles);
  return {
    ...content,
    monsters: mapValues(content.monsters, (card) => twists.reduce(hardened, card)),
    rules: withMoreShapes(content.rules, sum(twists.map(({ shapes = 0 }) => shapes))),
  };
}

/** A thing, which has no AP, stays as it is. */
function hardened(card: MonsterProfile, { monsterModifier = 0 }: Twist): MonsterProfile {
  return card.ap === 0 ? card : { ...card, modifier: card.modifier + monsterModifier };
}

function withMoreShapes(rules: Rules, percent: number): Rules {
  if (!rules.dread) return rules;
  const shrink = (gap: number) => Math.max(MIN_ARRIVAL_GAP, Math.round((gap * 100) / (100 + percent)));
  const arrivalEvery = mapScaled(rules.dread.arrivalEvery, shrink);
  return { ...rules, dread: { ...rules.dread, arrivalEvery } };
}
