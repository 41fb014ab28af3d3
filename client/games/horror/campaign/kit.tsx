import { useId, useState } from "preact/hooks";
import type { HorrorCampaign } from "../../../../shared/games/horror/campaign/campaign.ts";
import {
  advanceOf,
  advancesDue,
  careerOf,
  offerTo,
  scarOf,
} from "../../../../shared/games/horror/campaign/careers.ts";
import { itemOf, spareGear } from "../../../../shared/games/horror/campaign/gear.ts";
import { cardOf } from "../../../../shared/games/horror/campaign/roster.ts";
import type { Place } from "../../../../shared/games/horror/campaign/state.ts";
import { formatList } from "../../../../shared/util/text.ts";
import type { ChoicesProps } from "../../../board/campaign-pages.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { iconOf } from "../art/theme.ts";
import { describeItem } from "../controls/items.ts";

type KitProps = ChoicesProps<HorrorCampaign> & { readonly place: Place };

/** What one survivor brings out of the last mission, and takes into the next. */
export function Kit(props: KitProps) {
  return (
    <>
      <NewScar {...props} />
      <Advances key={advancesDue(props.state, props.place.survivor)} {...props} />
      <Gear {...props} />
    </>
  );
}

function NewScar({ state, place: { survivor } }: KitProps) {
  const part = state.chapters.at(-1)?.parts.find((each) => each.survivor === survivor);
  if (!part?.scar) return null;
  const { name, text } = scarOf(part.scar);
  return (
    <p class="night-scar">
      <strong>A new scar: {name}.</strong> {text}{" "}
      <span class="soft">
        {part.fate === "stranded"
          ? "It comes of being left behind, and lasts all night."
          : "It comes of going down in the last mission, and lasts all night."}
      </span>
    </p>
  );
}

/** An advance is final, so it is picked first and then taken. */
function Advances({ state, place: { survivor }, onChoose }: KitProps) {
  const [picked, pick] = useState<string>();
  const group = useId();
  const due = advancesDue(state, survivor);
  if (due === 0) {
    return careerOf(state, survivor)
      .advances.slice(-1)
      .map(advanceOf)
      .map(({ name, text }) => (
        <p key={name} class="night-advance">
          <strong>New advance: {name}.</strong> {text}
        </p>
      ));
  }
  return (
    <fieldset class="night-options">
      <legend class="eyebrow">{due > 1 ? `Choose an advance (${due} are due)` : "Choose an advance"}</legend>
      {offerTo(state, survivor).map((advance) => (
        <label key={advance} class="night-option">
          <input type="radio" name={group} checked={advance === picked} onChange={() => pick(advance)} />
          <b>{advanceOf(advance).name}</b>
          <span class="soft">{advanceOf(advance).text}</span>
        </label>
      ))}
      <div class="night-options-foot">
        <p class="hint">An advance lasts all night, and cannot be changed.</p>
        <Button
          primary={picked !== undefined}
          disabled={!picked}
          onClick={() => picked && onChoose({ type: "advance", survivor, advance: picked })}
        >
          {picked ? `Take ${advanceOf(picked).name}` : "Take the advance"}
        </Button>
      </div>
    </fieldset>
  );
}

function Gear({ state, place: { survivor, gear }, onChoose }: KitProps) {
  const spare = spareGear(state);
  const holdersOf = (item: string) =>
    state.party.filter((place) => place.gear === item).map((place) => cardOf(state, place.survivor).name);
  return (
    <fieldset class="night-options">
      <legend class="eyebrow">Keep one piece of gear</legend>
      {[...new Set(state.stash)].map((item) => {
        const card = itemOf(item);
        const isKept = item === gear;
        const left = spare.filter((each) => each === item).length;
        return (
          <button
            key={item}
            type="button"
            class="night-option"
            aria-pressed={isKept}
            disabled={!isKept && left === 0}
            onClick={() => onChoose({ type: "gear", survivor, item: isKept ? undefined : item })}
          >
            <Icon svg={iconOf(card)} />
            <b>
              {card.name} <small>{isKept ? "Kept" : left > 1 && `× ${left}`}</small>
            </b>
            <span class="soft">
              {isKept || left > 0 ? describeItem(card) : `Taken by ${formatList(holdersOf(item))}`}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
