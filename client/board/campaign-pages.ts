import type { ComponentType } from "preact";
import type { CampaignRules, CampaignTypes } from "../../shared/engine/campaign.ts";
import type { CampaignMember } from "../../shared/protocol/campaigns.ts";

export interface CampaignProps<C extends CampaignTypes> {
  readonly state: C["state"];
  readonly members: readonly CampaignMember[];
  /** The reader's id, if they are a member. */
  readonly me: string | undefined;
}

export interface ChoicesProps<C extends CampaignTypes> extends CampaignProps<C> {
  /** If it is refused, the shell tells the player why. */
  readonly onChoose: (choice: C["choice"]) => void;
}

export interface CampaignOptionsProps<C extends CampaignTypes> {
  readonly options: C["options"];
  readonly onChange: (options: C["options"]) => void;
}

/** A game's parts of a campaign's pages. It is loaded when one of those is opened. */
export interface CampaignPages<C extends CampaignTypes = CampaignTypes> {
  readonly rules: CampaignRules<C>;
  readonly Options: ComponentType<CampaignOptionsProps<C>>;
  /** The way so far, and the ways ahead. */
  readonly Route: ComponentType<Pick<CampaignProps<C>, "state">>;
  readonly Party: ComponentType<CampaignProps<C>>;
  /** Shown between matches. Only a member can choose. */
  readonly Choices: ComponentType<ChoicesProps<C>>;
  /** Short labels for its options, such as the difficulty. */
  factsOf(state: C["state"]): string[];
}
