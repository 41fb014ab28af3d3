import swords from "~icons/game-icons/crossed-swords";
import door from "~icons/game-icons/door";
import eyeTarget from "~icons/game-icons/eye-target";
import fastForward from "~icons/game-icons/fast-forward-button";
import grab from "~icons/game-icons/grab";
import lift from "~icons/game-icons/hand";
import work from "~icons/game-icons/lever";
import magnifier from "~icons/game-icons/magnifying-glass";
import reload from "~icons/game-icons/reload-gun-barrel";
import talent from "~icons/game-icons/round-star";
import spanner from "~icons/game-icons/spanner";
import { Icon } from "../../../ui/display/icon.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import type { Controls, ControlsProps } from "../controls/controls.ts";
import { type Offer, percent } from "../controls/offer.ts";

const ICONS: Partial<Record<NonNullable<Offer["intent"]>["type"], string>> = {
  attack: swords,
  door,
  playRest: fastForward,
  pickUp: grab,
  search: magnifier,
  snapFire: eyeTarget,
  unjam: spanner,
  reload,
  lift,
  talent,
  work,
};

interface OfferButtonProps extends ControlsProps {
  readonly offer: Offer;
  readonly primary?: boolean;
  /** The id of the element that describes it. */
  readonly describedBy?: string;
}

/** The handlers of a button that explains an offer while it is hovered or focused. */
export function highlighting(controls: Controls, offer: Offer) {
  const highlight = (highlighted: Offer | undefined) => () => {
    controls.highlighted.value = highlighted;
  };
  const [show, hide] = [highlight(offer), highlight(undefined)];
  return { onPointerEnter: show, onPointerLeave: hide, onFocus: show, onBlur: hide };
}

/** A refused offer stays pressable, because pressing it is how to learn why. */
export function OfferButton({ controls, offer, primary, describedBy }: OfferButtonProps) {
  const { intent } = offer;
  const icon = intent && ICONS[intent.type];
  const [best] = offer.odds ?? [];
  return (
    <Button
      primary={primary}
      aria-disabled={offer.refusal !== undefined}
      aria-describedby={describedBy}
      onClick={() => controls.take(offer)}
      {...highlighting(controls, offer)}
    >
      {icon && <Icon svg={icon} />}
      {offer.label}
      {best && <span class="soft">{percent(best.chance)}</span>}
      {offer.ap > 0 && <span class="cost">{offer.ap} AP</span>}
      {offer.threat !== undefined && <span class="cost">{offer.threat} Threat</span>}
    </Button>
  );
}
