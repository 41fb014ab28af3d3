import { z } from "zod";
import { DIFFICULTY_IDS } from "../content/rules.ts";
import { between, id, MAX_PARTY, MIN_PARTY } from "../content/values.ts";

export const campaignOptionsValidator = z.object({
  difficulty: z.enum(DIFFICULTY_IDS).default("normal"),
  /** Companions make the party up to this many. */
  survivors: between(MIN_PARTY, MAX_PARTY).default(MIN_PARTY),
});

/** A member chooses for its own survivor, or for a companion. */
export const choiceValidator = z.discriminatedUnion("type", [
  /** Whom the member plays, until it has played a mission with them. */
  z.strictObject({ type: z.literal("survivor"), survivor: id }),
  z.strictObject({ type: z.literal("advance"), survivor: id, advance: id }),
  /** With no item, the survivor puts back what it took. */
  z.strictObject({ type: z.literal("gear"), survivor: id, item: id.optional() }),
  z.strictObject({ type: z.literal("road"), road: id }),
]);

export type CampaignOptions = Readonly<z.infer<typeof campaignOptionsValidator>>;
export type Choice = Readonly<z.infer<typeof choiceValidator>>;

/** What the night has made of one survivor. */
export interface Career {
  readonly advances: readonly string[];
  readonly scars: readonly string[];
}

/** One seat of every mission. */
export interface Place {
  readonly survivor: string;
  /** Without one the survivor is a companion, whom a bot plays. */
  readonly member?: string;
  /** Whether its member has yet to play a mission with this survivor, and so may take another. */
  readonly isNew: boolean;
  /** The item that it takes into the next mission. */
  readonly gear?: string;
  readonly vote?: string;
}

/** What became of a survivor in one mission. */
export interface Part {
  readonly survivor: string;
  /** One who is `stranded` was still inside when the others left, or when the last mission was lost. */
  readonly fate: "lived" | "stranded" | "dead";
  readonly kills: number;
  readonly scar?: string;
}

/** A mission that has been played. */
export interface Chapter {
  readonly road: string;
  readonly isWon: boolean;
  /** Whether an optional objective was met, which earns the mission's keepsake. */
  readonly hasKeepsake: boolean;
  readonly parts: readonly Part[];
}

export interface Campaign {
  readonly version: 1;
  readonly seed: string;
  readonly options: CampaignOptions;
  /** In seat order. */
  readonly party: readonly Place[];
  /** By survivor. */
  readonly careers: Readonly<Record<string, Career>>;
  /** The items that the party may keep, those that are taken among them. */
  readonly stash: readonly string[];
  readonly chapters: readonly Chapter[];
  /** The road to the mission that is being played. */
  readonly road?: string;
}
