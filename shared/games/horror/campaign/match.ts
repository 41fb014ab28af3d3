import type { CampaignMatch } from "../../../engine/campaign.ts";
import { Refused, refuse } from "../../../engine/refusal.ts";
import { must, sum } from "../../../util/collections.ts";
import type { SurvivorProfile, TalentCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import { optionsValidator } from "../packs/options.ts";
import type { Horror } from "../types.ts";
import { changed } from "./cards.ts";
import { levelled, traitsOf } from "./careers.ts";
import { kitOf } from "./gear.ts";
import { NIGHT } from "./night/night.ts";
import type { Change, Twist } from "./night/validators.ts";
import { cardOf, livingOf } from "./roster.ts";
import { keepsakesOf, roadOf } from "./route.ts";
import type { Campaign } from "./state.ts";
import { twistedContent } from "./twists.ts";

export function roadTaken({ road }: Campaign): string {
  if (!road) throw new Refused(refuse("not-started", "No mission of this campaign is being played"));
  return road;
}

export function matchOf(campaign: Campaign): CampaignMatch<Horror> {
  const road = roadOf(roadTaken(campaign));
  const leg = must(NIGHT.legs[campaign.chapters.length], "leg");
  const options = optionsValidator.parse({ scenario: road.to, difficulty: campaign.options.difficulty });
  const twists = [leg, road, ...keepsakesOf(campaign)].map(({ twist }) => twist);
  const content = twistedContent(options, twists, [leg.effect, road.effect]);
  const seats = campaign.party.map(({ member, survivor }) => ({
    ...(member !== undefined && { member }),
    name: cardOf(campaign, survivor).name,
    lineup: [survivor],
  }));
  return { options, content: withSurvivors(content, campaign, twists), seats };
}

/** The roster is the living. Those in reserve are level with the party, in case they are found as replacements. */
function withSurvivors(content: Content, campaign: Campaign, twists: readonly Twist[]): Content {
  const survivors = Object.fromEntries(
    Object.entries(content.survivors).filter(([, card]) => card.bystander),
  );
  const talents = { ...content.talents };
  for (const id of livingOf(campaign)) {
    const traits = traitsOf(levelled(campaign, id), id);
    const changes = [
      ...traits.map(({ change }) => change),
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
      edge: [card.edge, ...traits.map(({ name, text }) => `${name}: ${text}`)].join("\n"),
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
