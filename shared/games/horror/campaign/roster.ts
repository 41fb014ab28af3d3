import { must } from "../../../util/collections.ts";
import type { SurvivorProfile } from "../content/cards.ts";
import { MAX_PARTY } from "../content/values.ts";
import { ANY_SURVIVOR } from "../packs/classic/survivors.ts";
import { changed, PACK } from "./cards.ts";
import { NIGHT } from "./night/night.ts";
import { shuffled } from "./route.ts";
import type { Campaign } from "./state.ts";

const TOWNSFOLK = Object.entries(PACK.survivors).filter(([, { bystander }]) => !bystander);

/** Enough for a full party, and for replacements to be found during its mission. */
const LEAST_ALIVE = MAX_PARTY + 3;

/** In the order of their deaths. */
export function deadOf({ chapters }: Campaign): string[] {
  return chapters.flatMap(({ parts }) =>
    parts.filter(({ fate }) => fate === "dead").map(({ survivor }) => survivor),
  );
}

/** The card of every survivor of the night, alive or dead, before any advance or scar. */
export function everyoneOf(campaign: Campaign): Record<string, SurvivorProfile> {
  const cast = Object.fromEntries(TOWNSFOLK);
  const dead = deadOf(campaign);
  const needed = Math.max(0, LEAST_ALIVE + dead.length - TOWNSFOLK.length);
  // Each takes the colour of one of the dead, so no two of the living share one.
  for (const [index, id] of dead.slice(0, needed).entries())
    cast[`stranger${index + 1}`] = stranger(campaign, index, must(cast[id], `survivor ${id}`).look.colour);
  return cast;
}

function stranger(campaign: Campaign, index: number, colour: string): SurvivorProfile {
  const pick = <T>(what: string, things: readonly T[]) =>
    must(shuffled(campaign, what, things)[index % things.length], what);
  const { people, lastNames, trades } = NIGHT.strangers;
  const { job, edge, change, look: dress } = pick("trade", trades);
  const person = pick("first name", people);
  const name = `${person.firstName} ${pick("last name", lastNames)}`;
  const talent = pick("talent", Object.keys(PACK.talents));
  return changed(
    { ...ANY_SURVIVOR, name, look: { ...person.look, ...dress, colour }, job, edge, talent },
    change,
  );
}

export function livingOf(campaign: Campaign): string[] {
  const dead = deadOf(campaign);
  return Object.keys(everyoneOf(campaign)).filter((id) => !dead.includes(id));
}

/** The living who are not in the party. */
export function reserveOf(campaign: Campaign): string[] {
  return livingOf(campaign).filter((id) => campaign.party.every(({ survivor }) => survivor !== id));
}

export function cardOf(campaign: Campaign, survivor: string): SurvivorProfile {
  return must(everyoneOf(campaign)[survivor], `survivor ${survivor}`);
}
