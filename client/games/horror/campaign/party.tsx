import type { HorrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { PACK } from "../../../../shared/games/horror/campaign/cards.ts";
import { advanceOf, careerOf, scarOf } from "../../../../shared/games/horror/campaign/careers.ts";
import { itemOf } from "../../../../shared/games/horror/campaign/gear.ts";
import { cardOf, deadOf } from "../../../../shared/games/horror/campaign/roster.ts";
import { isOver, keepsakesOf, roadOf } from "../../../../shared/games/horror/campaign/route.ts";
import type { Campaign, Place } from "../../../../shared/games/horror/campaign/state.ts";
import type { CampaignMember } from "../../../../shared/protocol/campaigns.ts";
import type { CampaignProps } from "../../../board/campaign-pages.ts";
import { PlayerName } from "../../../ui/display/player-name.tsx";
import { survivorAppearance } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import "./party.css";

export function Party({ state, members, me }: CampaignProps<HorrorCampaign>) {
  const dead = deadOf(state);
  const keepsakes = keepsakesOf(state);
  return (
    <section class="panel party" aria-labelledby="party">
      <h2 id="party">The party</h2>
      <ul class="party-list" aria-labelledby="party">
        {state.party
          .filter(({ survivor }) => !dead.includes(survivor))
          .map((place) => (
            <Living
              key={place.survivor}
              state={state}
              place={place}
              member={members.find(({ id }) => id === place.member)}
              isMine={me !== undefined && place.member === me}
            />
          ))}
      </ul>
      {keepsakes.length > 0 && (
        <>
          <h3 class="eyebrow">Keepsakes</h3>
          <ul class="party-notes">
            {keepsakes.map(({ name, effect }) => (
              <li key={name}>
                <strong>{name}.</strong> {effect}
              </li>
            ))}
          </ul>
        </>
      )}
      {dead.length > 0 && (
        <>
          <h3 class="eyebrow" id="dead">
            The dead
          </h3>
          <ul class="party-list party-dead" aria-labelledby="dead">
            {dead.map((survivor) => (
              <Dead key={survivor} state={state} survivor={survivor} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

interface LivingProps {
  readonly state: Campaign;
  readonly place: Place;
  readonly member: CampaignMember | undefined;
  readonly isMine: boolean;
}

function Living({ state, place: { survivor, gear }, member, isMine }: LivingProps) {
  const card = cardOf(state, survivor);
  const { advances, scars } = careerOf(state, survivor);
  // During a mission the members are at its table, and so not here.
  const showsPresence = member && !state.road && !isOver(state);
  return (
    <li>
      <Portrait appearance={survivorAppearance(card)} />
      <b>{card.name}</b>
      {showsPresence && <Presence {...member} />}
      <span class="party-player soft">
        {member ? <PlayerName name={member.name} /> : "A bot"}
        {isMine && " (you)"}
        {showsPresence && !member.isHere && " · a bot will play"}
      </span>
      <ul class="party-notes">
        {advances.map(advanceOf).map(({ name, text }) => (
          <li key={name}>
            <strong>{name}.</strong> {text}
          </li>
        ))}
        {scars.map(scarOf).map(({ name, text }) => (
          <li key={name} class="party-scar">
            <strong>Scar: {name}.</strong> {text}
          </li>
        ))}
        {gear && (
          <li>
            <strong>Gear:</strong> {itemOf(gear).name}
          </li>
        )}
      </ul>
    </li>
  );
}

function Presence({ isHere, isReady }: CampaignMember) {
  const presence = isReady ? "Ready" : isHere ? "Here" : "Away";
  return (
    <span class="party-presence" data-presence={presence}>
      {presence}
    </span>
  );
}

function Dead({ state, survivor }: { readonly state: Campaign; readonly survivor: string }) {
  const card = cardOf(state, survivor);
  const last = state.chapters.findLast(({ parts }) => parts.some((part) => part.survivor === survivor));
  return (
    <li>
      <Portrait appearance={survivorAppearance(card)} condition="dead" />
      <b>{card.name}</b>
      <span class="party-player soft">{last && `Died in ${PACK.missions[roadOf(last.road).to]?.name}`}</span>
    </li>
  );
}
