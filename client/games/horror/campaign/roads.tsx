import type { HorrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { NIGHT } from "../../../../shared/games/horror/campaign/night/night.ts";
import { favouredRoad, openRoads, roadOf } from "../../../../shared/games/horror/campaign/route.ts";
import type { Place } from "../../../../shared/games/horror/campaign/state.ts";
import { listingOf } from "../../../../shared/games/horror/listings.ts";
import { must } from "../../../../shared/util/collections.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { ChoicesProps } from "../../../board/campaign-pages.ts";
import { MissionPicture } from "../setup/mission-picture.tsx";

type RoadsProps = ChoicesProps<HorrorCampaign> & { readonly mine: Place | undefined };

/** The vote on the next mission, or only its card if one road is open. */
export function Roads(props: RoadsProps) {
  const { state, mine } = props;
  const roads = openRoads(state.chapters);
  const { hour, effect } = must(NIGHT.legs[state.chapters.length], "leg");
  const hasVote = roads.length > 1;
  return (
    <section class="night-choice" aria-labelledby="roads">
      <header>
        <h2 id="roads">{hasVote && mine ? "Vote on the road" : "The road ahead"}</h2>
        <p class="soft">
          {hour}. {effect}
        </p>
      </header>
      <ul class="night-roads">
        {roads.map((road) => (
          <li key={road}>
            {hasVote ? (
              <Ballot {...props} road={road} />
            ) : (
              <div class="night-road">
                <RoadFace id={road} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {hasVote && (
        <p class="hint" role="status">
          As the votes stand, the party goes to {listingOf(roadOf(favouredRoad(state)).to).name}. A tie is
          settled by lot.
        </p>
      )}
    </section>
  );
}

function Ballot({ state, members, mine, onChoose, road }: RoadsProps & { readonly road: string }) {
  const voters = members.filter(({ id }) =>
    state.party.some(({ member, vote }) => member === id && vote === road),
  );
  return (
    <button
      type="button"
      class="night-road night-option"
      aria-pressed={mine?.vote === road}
      disabled={!mine}
      onClick={() => onChoose({ type: "road", road })}
    >
      <RoadFace id={road} />
      <span class={voters.length > 0 ? "night-votes night-voted" : "night-votes"}>
        {voters.length > 0 ? `Chosen by ${formatList(voters.map(({ name }) => name))}` : "No votes"}
      </span>
    </button>
  );
}

function RoadFace({ id }: { readonly id: string }) {
  const road = roadOf(id);
  const { name, goal, minutes } = listingOf(road.to);
  return (
    <>
      <span class="night-road-art">
        <MissionPicture mission={road.to} />
      </span>
      <span class="night-road-text">
        <b>{road.name}</b>
        <span class="soft">{road.text}</span>
        <span>
          <strong>{name}.</strong> {goal} About {minutes} minutes.
        </span>
        <span class={road.after?.isWon === false ? "night-worse" : "night-twist"}>{road.effect}</span>
      </span>
    </>
  );
}
