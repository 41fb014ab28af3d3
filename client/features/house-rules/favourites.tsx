import type { HouseRules, Review } from "../../../shared/engine/house-rules.ts";
import { without } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";
import type { Favourite } from "../../board/game-view.ts";

interface FavouritesProps {
  readonly favourites: readonly Favourite[];
  readonly last: HouseRules | undefined;
  readonly kept: HouseRules;
  readonly reviewWith: (houseRules: HouseRules) => Review;
  readonly onChoose: (houseRules: HouseRules) => void;
}

/** Each adds its house rules to those chosen, or takes them away again. One that would change nothing is left out. */
export function Favourites({ favourites, last, kept, reviewWith, onChoose }: FavouritesProps) {
  const usable = ({ houseRules }: Pick<Favourite, "houseRules">) => reviewWith(houseRules).kept ?? {};
  const again = last && {
    name: "My last set",
    blurb: describeLast(last, usable({ houseRules: last })),
    houseRules: last,
  };
  return (
    <ul class="house-favourites" aria-label="Favourites">
      {[...(again ? [again] : []), ...favourites].map((favourite) => {
        const own = usable(favourite);
        const keys = Object.keys(own);
        const isOn = keys.every((key) => kept[key] === own[key]);
        return (
          keys.length > 0 && (
            <li key={favourite.name}>
              <button
                type="button"
                aria-pressed={isOn}
                onClick={() => onChoose(isOn ? keys.reduce<HouseRules>(without, kept) : { ...kept, ...own })}
              >
                <b>{favourite.name}</b> <span class="hint">{favourite.blurb}</span>
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}

function describeLast(last: HouseRules, usable: HouseRules): string {
  const [all, some] = [Object.keys(last).length, Object.keys(usable).length];
  return some < all
    ? `${some} of its ${all} changes can be used here.`
    : `${pluralize(all, "change")}, as you left it.`;
}
