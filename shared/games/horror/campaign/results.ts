import { must } from "../../../util/collections.ts";
import { castOf, savedOf, winnerOf } from "../rules/mission/ending.ts";
import { isMet } from "../rules/mission/objectives.ts";
import { itemsOf } from "../state/inventory.ts";
import { isDown } from "../state/models.ts";
import type { Survivor, Table } from "../state/table.ts";
import { levelled, nextScar, withTrait } from "./careers.ts";
import { stashOf } from "./gear.ts";
import { roadTaken } from "./match.ts";
import { NIGHT } from "./night/night.ts";
import { withPlace } from "./party.ts";
import { deadOf, reserveOf } from "./roster.ts";
import { isOver } from "./route.ts";
import type { Campaign, Chapter, Part, Place } from "./state.ts";

/** Applies the last table of the mission under way. One that had no winner is still to be played. */
export function finish(campaign: Campaign, table?: Table): Campaign {
  const road = roadTaken(campaign);
  const { road: _road, ...halted } = campaign;
  if (!table?.winner || table.winner === "nobody") return halted;

  const parts = castOf(table).map((survivor) => partOf(campaign, table, survivor));
  const chapter: Chapter = {
    road,
    isWon: table.winner === "survivors",
    hasKeepsake: table.content.mission.objectives.some((each) => each.isOptional && isMet(table, each)),
    parts,
  };
  const told = { ...parts.reduce(withPart, halted), chapters: [...campaign.chapters, chapter] };
  const party = told.party.map(({ gear: _gear, vote: _vote, ...place }) => ({ ...place, isNew: false }));
  if (isOver(told)) return { ...told, party, stash: [] };

  const regrouped = party.reduce<Campaign>((each, place, seat) => refilled(each, place, seat, table), {
    ...told,
    party,
  });
  const carried = parts.flatMap(({ survivor, fate }) => (fate === "lived" ? itemsOf(table, survivor) : []));
  return {
    ...regrouped,
    stash: stashOf(
      regrouped,
      carried.map(({ kind }) => kind),
    ),
  };
}

function partOf(campaign: Campaign, table: Table, survivor: Survivor): Part {
  const { id, kills, wasLifted } = survivor;
  const isLast = campaign.chapters.length === NIGHT.legs.length - 1;
  const fate = fateOf(table, survivor, isLast);
  const model = table.models[id];
  // Otherwise resigning at once would be the safest way through a hard mission.
  const gaveUp = table.winner === "horde" && winnerOf(table) === undefined;
  const isHurt = gaveUp || fate === "stranded" || wasLifted || (model && isDown(model));
  const scar = isHurt && fate !== "dead" && !isLast ? nextScar(campaign, id) : undefined;
  return { survivor: id, fate, kills, ...(scar && { scar }) };
}

/** From a lost mission the living fall back together, but after the last there is nowhere to fall back to. */
function fateOf(table: Table, survivor: Survivor, isLast: boolean): Part["fate"] {
  if (survivor.fate !== "inside") return survivor.fate === "dead" ? "dead" : "lived";
  const getsAway = table.winner === "survivors" ? savedOf(table).includes(survivor) : !isLast;
  return getsAway ? "lived" : "stranded";
}

/** A replacement keeps the advances that it was found with. */
function withPart(campaign: Campaign, { survivor, scar }: Part): Campaign {
  const level = levelled(campaign, survivor);
  return scar ? withTrait(level, survivor, "scars", scar) : level;
}

/** A dead survivor's place goes to the replacement that its seat ended with, or else to one that no seat needs. */
function refilled(campaign: Campaign, place: Place, seat: number, table: Table): Campaign {
  const dead = deadOf(campaign);
  if (!dead.includes(place.survivor)) return campaign;
  const reserve = reserveOf(campaign);
  const found = castOf(table).filter(({ id }) => reserve.includes(id));
  const isNeeded = (each: Survivor) => dead.some((id) => id === campaign.party[each.seat]?.survivor);
  const heir = found.find((each) => each.seat === seat) ?? found.find((each) => !isNeeded(each));
  const survivor = heir?.id ?? reserve.find((id) => found.every((each) => each.id !== id));
  return withPlace(campaign, place, {
    ...place,
    survivor: must(survivor, "survivor in reserve"),
    isNew: true,
  });
}
