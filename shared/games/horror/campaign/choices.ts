import { Refused, refuse } from "../../../engine/refusal.ts";
import { getOwn } from "../../../util/collections.ts";
import { advancesDue, levelled, offerTo, withTrait } from "./careers.ts";
import { defaultGear, itemOf, spareGear } from "./gear.ts";
import { assertBetweenMissions, placeOf, withPlace } from "./party.ts";
import { cardOf, deadOf, everyoneOf } from "./roster.ts";
import { favouredRoad, openRoads } from "./route.ts";
import type { Campaign, Choice, Place } from "./state.ts";

const forbidden = (reason: string) => new Refused(refuse("against-rules", reason));

export function choose(campaign: Campaign, member: string, choice: Choice): Campaign {
  const own = placeOf(campaign, member);
  if (!own) throw new Refused(refuse("not-seated", "You are not in this campaign"));
  assertBetweenMissions(campaign);
  switch (choice.type) {
    case "survivor":
      return chooseSurvivor(campaign, own, choice.survivor);
    case "advance":
      return chooseAdvance(campaign, placeFor(campaign, member, choice.survivor), choice.advance);
    case "gear":
      return chooseGear(campaign, placeFor(campaign, member, choice.survivor), choice.item);
    case "road":
      if (!openRoads(campaign.chapters).includes(choice.road)) throw forbidden("That road is not open");
      return withPlace(campaign, own, { ...own, vote: choice.road });
  }
}

/** The place of a survivor that the member may choose for. */
function placeFor(campaign: Campaign, member: string, survivor: string): Place {
  const place = campaign.party.find((each) => each.survivor === survivor);
  if (!place) throw forbidden("That survivor is not in the party");
  if ((place.member ?? member) !== member)
    throw new Refused(
      refuse("not-your-model", `${cardOf(campaign, survivor).name} is another player's survivor`),
    );
  return place;
}

/** To pick a companion is to change places with it. */
function chooseSurvivor(campaign: Campaign, own: Place, survivor: string): Campaign {
  if (survivor === own.survivor) return campaign;
  const card = getOwn(everyoneOf(campaign), survivor);
  if (!card) throw new Refused(refuse("malformed", `This campaign has no survivor called "${survivor}"`));
  if (!own.isNew) throw forbidden(`You play ${cardOf(campaign, own.survivor).name} for as long as they live`);
  if (deadOf(campaign).includes(survivor)) throw forbidden(`${card.name} is dead`);
  const other = campaign.party.find((place) => place.survivor === survivor);
  if (other?.member !== undefined) throw new Refused(refuse("taken", `${card.name} is already taken`));
  const taken = withPlace(campaign, own, { ...own, survivor });
  return other ? withPlace(taken, other, { ...other, survivor: own.survivor }) : taken;
}

function chooseAdvance(campaign: Campaign, { survivor }: Place, advance: string): Campaign {
  const { name } = cardOf(campaign, survivor);
  const offer = offerTo(campaign, survivor);
  if (offer.length === 0) throw forbidden(`${name} has no advance to take until the next mission is over`);
  if (!offer.includes(advance)) throw forbidden(`${name} is not offered that advance`);
  return withTrait(campaign, survivor, "advances", advance);
}

function chooseGear(campaign: Campaign, place: Place, item: string | undefined): Campaign {
  const { gear: _gear, ...emptyHanded } = place;
  if (item === undefined) return withPlace(campaign, place, emptyHanded);
  if (!campaign.stash.includes(item)) throw forbidden("The party has no such item");
  if (item !== place.gear && !spareGear(campaign).includes(item)) {
    const { name } = itemOf(item);
    throw new Refused(refuse("taken", `Another survivor has taken the last ${name.toLowerCase()}`));
  }
  return withPlace(campaign, place, { ...place, gear: item });
}

/** Whether a place's member has an advance, gear or a road still to choose. */
export function isUndecided(campaign: Campaign, { survivor, gear, vote }: Place): boolean {
  return (
    advancesDue(campaign, survivor) > 0 ||
    (gear === undefined && spareGear(campaign).length > 0) ||
    (vote === undefined && openRoads(campaign.chapters).length > 1)
  );
}

/** Makes the default of every choice that is still open, and sets out. */
export function launch(campaign: Campaign): Campaign {
  assertBetweenMissions(campaign);
  return { ...campaign.party.reduce(withDefaults, campaign), road: favouredRoad(campaign) };
}

function withDefaults(campaign: Campaign, place: Place): Campaign {
  const gear = place.gear ?? defaultGear(campaign);
  return levelled(withPlace(campaign, place, { ...place, ...(gear && { gear }) }), place.survivor);
}
