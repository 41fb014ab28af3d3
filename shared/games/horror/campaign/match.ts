import type { CampaignMatch } from "../../../engine/campaign.ts";
import { Refused, refuse } from "../../../engine/refusal.ts";
import { mapValues, must, sum } from "../../../util/collections.ts";
import type { SurvivorProfile, TalentCard } from "../content/cards.ts";
import { type Content, contentOf } from "../content/content.ts";
import type { Mission, Trigger } from "../content/mission.ts";
import type { Rules } from "../content/rules.ts";
import type { Scaled } from "../content/values.ts";
import { optionsValidator } from "../packs/options.ts";
import type { Horror } from "../types.ts";
import { changed, PACK } from "./cards.ts";
import { levelled, traitsOf } from "./careers.ts";
import { kitOf } from "./gear.ts";
import { NIGHT } from "./night/night.ts";
import type { Change, Twist } from "./night/validators.ts";
import { cardOf, livingOf } from "./roster.ts";
import { keepsakesOf, roadOf } from "./route.ts";
import type { Campaign } from "./state.ts";

export function roadTaken({ road }: Campaign): string {
  if (!road) throw new Refused(refuse("not-started", "No mission of this campaign is being played"));
  return road;
}

export function matchOf(campaign: Campaign): CampaignMatch<Horror> {
  const road = roadOf(roadTaken(campaign));
  const options = optionsValidator.parse({ scenario: road.to, difficulty: campaign.options.difficulty });
  const twists = [
    must(NIGHT.legs[campaign.chapters.length], "leg").twist,
    road.twist,
    ...keepsakesOf(campaign).map(({ twist }) => twist),
  ];
  const missions = { [road.to]: withSetUp(must(PACK.missions[road.to], `mission ${road.to}`), twists) };
  const plain = contentOf({ ...PACK, missions }, road.to, options.difficulty, options.tiles);
  const rules = withMoreShapes(plain.rules, sum(twists.map(({ shapes = 0 }) => shapes)));
  const seats = campaign.party.map(({ member, survivor }) => ({
    ...(member !== undefined && { member }),
    name: cardOf(campaign, survivor).name,
    lineup: [survivor],
  }));
  return { options, content: withSurvivors({ ...plain, rules }, campaign, twists), seats };
}

function withSetUp(mission: Mission, twists: readonly Twist[]): Mission {
  const added = twists.flatMap(({ effects }): Trigger[] =>
    effects ? [{ on: { type: "setUp" }, effects }] : [],
  );
  return { ...mission, triggers: [...mission.triggers, ...added] };
}

/** The least Dread between two Shapes that a pack may give. */
const LEAST_GAP = 2;

function withMoreShapes(rules: Rules, percent: number): Rules {
  if (!rules.dread) return rules;
  const shrink = (gap: number) => Math.max(LEAST_GAP, Math.round((gap * 100) / (100 + percent)));
  const { arrivalEvery: gaps } = rules.dread;
  const arrivalEvery = typeof gaps === "number" ? shrink(gaps) : (mapValues(gaps, shrink) as Scaled);
  return { ...rules, dread: { ...rules.dread, arrivalEvery } };
}

/** The roster is the living. Those in reserve are level with the party, in case they are found as replacements. */
function withSurvivors(content: Content, campaign: Campaign, twists: readonly Twist[]): Content {
  const survivors = Object.fromEntries(
    Object.entries(content.survivors).filter(([, card]) => card.bystander),
  );
  const talents = { ...content.talents };
  for (const id of livingOf(campaign)) {
    const changes = [
      ...traitsOf(levelled(campaign, id), id).map(({ change }) => change),
      ...twists.flatMap(({ everyone }) => everyone ?? []),
    ];
    const card = changes.reduce(
      (each, change) => changed(each, change, content.rules.costs),
      cardOf(campaign, id),
    );
    const gear = campaign.party.find(({ survivor }) => survivor === id)?.gear;
    const talent = rested(content, card, changes);
    if (talent) talents[`${id}Talent`] = talent;
    survivors[id] = {
      ...card,
      startsWith: kitOf(content, id, gear, card.startsWith),
      ...(talent && { talent: `${id}Talent` }),
    };
  }
  return { ...content, survivors, talents };
}

/** A card of its own for a survivor whose talent comes back sooner or later than others'. */
function rested(
  { talents }: Content,
  card: SurvivorProfile,
  changes: readonly Change[],
): TalentCard | undefined {
  const talent = card.talent === undefined ? undefined : talents[card.talent];
  const by = sum(changes.map(({ rest = 0 }) => rest));
  return talent?.rest && by !== 0 ? { ...talent, rest: Math.max(1, talent.rest + by) } : undefined;
}
