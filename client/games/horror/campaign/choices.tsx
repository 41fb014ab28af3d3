import type { HorrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import { PACK } from "../../../../shared/games/horror/campaign/cards.ts";
import { advancesDue } from "../../../../shared/games/horror/campaign/careers.ts";
import { placeOf } from "../../../../shared/games/horror/campaign/party.ts";
import { cardOf, livingOf } from "../../../../shared/games/horror/campaign/roster.ts";
import type { Place } from "../../../../shared/games/horror/campaign/state.ts";
import type { ChoicesProps } from "../../../board/campaign-pages.ts";
import { survivorAppearance } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import { RosterCard } from "../setup/roster-card.tsx";
import { Kit } from "./kit.tsx";
import { Roads } from "./roads.tsx";
import "./choices.css";

type Props = ChoicesProps<HorrorCampaign>;

export function Choices(props: Props) {
  const { state, me } = props;
  const mine = me === undefined ? undefined : placeOf(state, me);
  const hasKit = mine && state.chapters.length > 0;
  return (
    <>
      <Roads {...props} mine={mine} />
      {mine?.isNew && <Survivors {...props} mine={mine} />}
      {hasKit && (
        <section class="panel night-choice" aria-labelledby="my-survivor">
          <h2 id="my-survivor" class="night-survivor">
            <Portrait appearance={survivorAppearance(cardOf(state, mine.survivor))} />
            {cardOf(state, mine.survivor).name} <span class="eyebrow">Your survivor</span>
          </h2>
          <Kit key={mine.survivor} {...props} place={mine} />
        </section>
      )}
      {hasKit &&
        state.party
          .filter(({ member }) => member === undefined)
          .map((place) => <Companion key={place.survivor} {...props} place={place} />)}
    </>
  );
}

function Survivors({ state, members, onChoose, mine }: Props & { readonly mine: Place }) {
  const playerOf = (survivor: string) => {
    const place = state.party.find((each) => each !== mine && each.survivor === survivor);
    return members.find(({ id }) => id === place?.member);
  };
  return (
    <section class="night-choice" aria-labelledby="survivors">
      <header>
        <h2 id="survivors">Choose your survivor</h2>
        <p class="soft">Once you have played a mission with them, they are yours for as long as they live.</p>
      </header>
      <ul class="roster">
        {livingOf(state).map((survivor) => {
          const card = cardOf(state, survivor);
          return (
            <li key={survivor}>
              <RosterCard
                entry={{
                  ...card,
                  talent: PACK.talents[card.talent ?? ""],
                  appearance: survivorAppearance(card),
                }}
                isMine={survivor === mine.survivor}
                takenBy={playerOf(survivor)?.name}
                onClick={() => onChoose({ type: "survivor", survivor })}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** Folded away, as a companion's choices can be left to their defaults. */
function Companion(props: Props & { readonly place: Place }) {
  const { state, place } = props;
  const card = cardOf(state, place.survivor);
  return (
    <details class="panel night-companion">
      <summary class="night-survivor">
        <Portrait appearance={survivorAppearance(card)} />
        {card.name}{" "}
        <span class="eyebrow">{advancesDue(state, place.survivor) > 0 ? "Bot · advance due" : "Bot"}</span>
      </summary>
      <div class="night-choice">
        <Kit {...props} />
      </div>
    </details>
  );
}
