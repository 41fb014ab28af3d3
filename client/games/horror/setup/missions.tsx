import { playing } from "../../../../shared/engine/game.ts";
import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { minutesFor } from "../../../../shared/games/horror/listings.ts";
import { findMission, PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { contentFor } from "../../../../shared/games/horror/packs/options.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import { sum } from "../../../../shared/util/collections.ts";
import type { OptionsProps } from "../../../board/game-view.ts";
import { Fold } from "../../../ui/display/fold.tsx";
import { Icon } from "../../../ui/display/icon.tsx";
import { iconOf } from "../art/theme.ts";
import { MissionPicture } from "./mission-picture.tsx";
import "./missions.css";

/** The catalogue, for whoever may change the mission. The briefing varies in height, so it comes after. */
export function Missions(props: OptionsProps<Horror>) {
  const { scenario } = props.options;
  const { pack, mission } = findMission(scenario, props.pack);
  const offered: Pack[] = props.pack ? [props.pack] : Object.values(PACKS);
  const count = sum(offered.map(({ missions }) => Object.keys(missions).length));
  return (
    <section class="panel missions" aria-label="Mission">
      {props.onChange && count > 1 && (
        <Fold title="Change the mission" summary={`${count} to choose from`}>
          <div class="mission-packs" role="radiogroup" aria-label="Mission">
            {offered.map((each) => (
              <PackMissions key={each.id} from={each} {...props} />
            ))}
          </div>
        </Fold>
      )}
      <div class="mission-briefing">
        <MissionPicture mission={scenario} pack={props.pack} />
        <div aria-live="polite">
          <h2>
            {mission.name} {!props.pack && <span class="eyebrow">{pack.name} rules</span>}
          </h2>
          {mission.listing && (
            <p class="soft">
              {mission.listing.place}, about {minutesFor(props.options, props.pack)} minutes
            </p>
          )}
          <p>{contentFor(props.options, props.pack).mission.goal}</p>
          {mission.briefing.length > 0 && <p class="hint">{mission.briefing.join(" ")}</p>}
        </div>
      </div>
    </section>
  );
}

function PackMissions({
  from,
  pack,
  options,
  seats,
  onChange,
}: OptionsProps<Horror> & { readonly from: Pack }) {
  const game = playing(horror, pack);
  const isTooSmall = (scenario: string) => game.maxSeats({ ...options, scenario }) < seats.length;
  return (
    <fieldset class="mission-pack">
      <legend class="eyebrow">
        {pack ? <bdi>{from.name}</bdi> : `${from.name} rules`} · up to {from.rules.maxParty} survivors
      </legend>
      {Object.entries(from.missions).map(([scenario, mission]) => (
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
      {Object.keys(from.missions).some(isTooSmall) && (
        <p class="hint">A mission with too few seats for these {seats.length} players cannot be chosen.</p>
      )}
    </fieldset>
  );
}
