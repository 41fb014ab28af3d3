import { type HorrorCampaign, horrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { DIFFICULTY_IDS } from "../../../../shared/games/horror/content/rules.ts";
import { MAX_PARTY, MIN_PARTY } from "../../../../shared/games/horror/content/values.ts";
import { times } from "../../../../shared/util/collections.ts";
import { capitalised } from "../../../../shared/util/text.ts";
import type { CampaignOptionsProps, CampaignPages } from "../../../board/campaign-pages.ts";
import { Select } from "../../../ui/forms/select.tsx";
import { Choices } from "./choices.tsx";
import { NightMap } from "./night-map.tsx";
import { Party } from "./party.tsx";

const PARTY_SIZES = times(MAX_PARTY - MIN_PARTY + 1, (more) => MIN_PARTY + more);

function Options({ options, onChange }: CampaignOptionsProps<HorrorCampaign>) {
  return (
    <>
      <Select
        label="Difficulty"
        value={options.difficulty}
        choices={DIFFICULTY_IDS.map((id) => [id, capitalised(id)])}
        onChange={(difficulty) => onChange({ ...options, difficulty })}
      />
      <Select
        label="Bots make the party up to"
        value={options.survivors}
        choices={PARTY_SIZES.map((size) => [size, `${size} survivors`])}
        onChange={(survivors) => onChange({ ...options, survivors })}
      />
    </>
  );
}

export default {
  rules: horrorCampaign,
  Options,
  Route: NightMap,
  Party,
  Choices,
  factsOf: ({ options }) => [capitalised(options.difficulty)],
} satisfies CampaignPages<HorrorCampaign>;
