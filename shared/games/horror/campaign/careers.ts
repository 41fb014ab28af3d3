import { must } from "../../../util/collections.ts";
import { NIGHT } from "./night/night.ts";
import type { Trait } from "./night/validators.ts";
import { isOver, shuffled } from "./route.ts";
import type { Campaign, Career } from "./state.ts";

const OFFERED = 3;

export const advanceOf = (id: string): Trait => must(NIGHT.advances[id], `advance ${id}`);
export const scarOf = (id: string): Trait => must(NIGHT.scars[id], `scar ${id}`);

export function careerOf({ careers }: Campaign, survivor: string): Career {
  return careers[survivor] ?? { advances: [], scars: [] };
}

export function traitsOf(campaign: Campaign, survivor: string): Trait[] {
  const { advances, scars } = careerOf(campaign, survivor);
  return [...advances.map(advanceOf), ...scars.map(scarOf)];
}

/** Every survivor has one advance for each mission so far, whether or not it was there. */
export function advancesDue(campaign: Campaign, survivor: string): number {
  return isOver(campaign) ? 0 : campaign.chapters.length - careerOf(campaign, survivor).advances.length;
}

/** The advances that a survivor chooses its next from, if one is due. The first is the default. */
export function offerTo(campaign: Campaign, survivor: string): string[] {
  if (advancesDue(campaign, survivor) === 0) return [];
  const { advances } = careerOf(campaign, survivor);
  const left = Object.keys(NIGHT.advances).filter((id) => !advances.includes(id));
  return shuffled(campaign, `advance ${survivor} ${advances.length}`, left).slice(0, OFFERED);
}

export function withTrait(campaign: Campaign, survivor: string, kind: keyof Career, id: string): Campaign {
  const career = careerOf(campaign, survivor);
  return {
    ...campaign,
    careers: { ...campaign.careers, [survivor]: { ...career, [kind]: [...career[kind], id] } },
  };
}

/** Gives a survivor the default for every advance that is due. */
export function levelled(campaign: Campaign, survivor: string): Campaign {
  const [advance] = offerTo(campaign, survivor);
  return advance ? levelled(withTrait(campaign, survivor, "advances", advance), survivor) : campaign;
}

/** Drawn by lot from those that the survivor does not bear. */
export function nextScar(campaign: Campaign, survivor: string): string | undefined {
  const { scars } = careerOf(campaign, survivor);
  return shuffled(campaign, `scar ${survivor}`, Object.keys(NIGHT.scars)).find((id) => !scars.includes(id));
}
