import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { listingOf, minutesFor } from "../../../../shared/games/horror/listings.ts";
import { MISSIONS, PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { must } from "../../../../shared/util/collections.ts";
import type { OptionsProps } from "../../../board/game-view.ts";
import { Fold } from "../../../ui/display/fold.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { iconOf } from "../art/theme.ts";
import { MissionPicture } from "./mission-picture.tsx";
import "./missions.css";

/** The catalogue, for whoever may change the mission. The briefing varies in height, so it comes after. */
export function Missions(props: OptionsProps<Horror>) {
  const { scenario } = props.options;
  const { pack, mission } = must(MISSIONS[scenario], `mission ${scenario}`);
  return (
    <section class="panel missions" aria-label="Mission">
      {props.onChange && (
        <Fold title="Change the mission" summary={`${Object.keys(MISSIONS).length} to choose from`}>
          <div class="mission-packs" role="radiogroup" aria-label="Mission">
            {Object.values(PACKS).map((each) => (
              <PackMissions key={each.id} pack={each} {...props} />
            ))}
          </div>
        </Fold>
      )}
      <div class="mission-briefing">
        <MissionPicture mission={scenario} />
        <div aria-live="polite">
          <h2>
            {mission.name} <span class="eyebrow">{pack.name} rules</span>
          </h2>
          <p class="soft">
            {listingOf(scenario).place}, about {minutesFor(props.options)} minutes
          </p>
          <p>{mission.goal}</p>
          {mission.briefing.length > 0 && <p class="hint">{mission.briefing.join(" ")}</p>}
        </div>
      </div>
    </section>
  );
}

function PackMissions({ pack, options, seats, onChange }: OptionsProps<Horror> & { readonly pack: Pack }) {
  const isTooSmall = (scenario: string) => horror.maxSeats({ ...options, scenario }) < seats.length;
  return (
    <fieldset class="mission-pack">
      <legend class="eyebrow">
        {pack.name} rules · up to {pack.rules.maxParty} survivors
      </legend>
      {Object.entries(pack.missions).map(([scenario, mission]) => (
        <label key={scenario} class="mission" title={mission.goal}>
          <input
            type="radio"
            name="scenario"
            checked={options.scenario === scenario}
            disabled={isTooSmall(scenario)}
            onChange={() => onChange?.({ ...options, scenario })}
          />
          <b>{mission.name}</b>
          <Icon svg={iconOf(mission)} />
        </label>
      ))}
      {Object.keys(pack.missions).some(isTooSmall) && (
        <p class="hint">A mission with too few seats for these {seats.length} players cannot be chosen.</p>
      )}
    </fieldset>
  );
}
