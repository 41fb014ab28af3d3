import { useId, useLayoutEffect } from "preact/hooks";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { Button } from "../../../ui/forms/button.tsx";
import type { ControlsProps } from "../controls/controls.ts";
import { notesOn } from "../controls/labels.ts";
import { type Offer, offerKey } from "../controls/offer.ts";
import { OfferButton } from "../hud/offer-button.tsx";
import { hordeActorChoices, survivorChoices } from "./choices.ts";
import { Mission, Rooms, Survivors, Threats } from "./situation.tsx";
import "./text-board.css";

/** The station in words, and a button for everything that a click on it could do. */
export function TextBoard({ controls }: ControlsProps) {
  useLayoutEffect(() => {
    controls.showAsText(true);
    return () => controls.showAsText(false);
  }, [controls]);
  const { session } = controls;
  const [table, seat] = [session.table.value, session.mySeat.value];
  return (
    <div class="station-text">
      <Actions controls={controls} />
      <div class="station-facts">
        <Survivors table={table} seat={seat} plans={session.team?.plans} />
        <Threats table={table} />
        <Mission table={table} seat={seat} />
        <Rooms table={table} />
      </div>
    </div>
  );
}

function Actions({ controls }: ControlsProps) {
  const [actor, hordeActor] = [controls.actor.value, controls.hordeActor.value];
  const groups = actor ? survivorChoices(actor) : hordeActor && hordeActorChoices(hordeActor);
  if (!groups) return null;
  return (
    <section class="station-actions" aria-label="Actions">
      <h2>Actions</h2>
      <ActorSwitch controls={controls} />
      {groups.map(({ title, offers, folded }) => (
        <details key={title} open={!folded}>
          <summary>
            <h3 class="eyebrow">{title}</h3>
          </summary>
          <ul class="station-offers" aria-label={title}>
            {offers.map((offer) => (
              <Action key={offerKey(offer)} controls={controls} offer={offer} />
            ))}
          </ul>
        </details>
      ))}
    </section>
  );
}

/** Rule 46: whose actions are listed, for a player with several survivors to act. */
function ActorSwitch({ controls }: ControlsProps) {
  const actors = controls.actors.value;
  if (actors.length < 2) return null;
  return (
    <ul class="station-offers station-switch" aria-label="Your survivors">
      {actors.map(({ table, model, ap }) => (
        <li key={model.id}>
          <Button
            aria-pressed={model.id === controls.actor.value?.model.id}
            onClick={() => controls.play(model.id)}
          >
            Act with {nameOf(table, model.id)}
            <span class="cost">{ap} AP</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Action({ controls, offer }: ControlsProps & { readonly offer: Offer }) {
  const id = useId();
  return (
    <li>
      <OfferButton controls={controls} offer={offer} describedBy={id} />
      <p id={id} class={offer.warning || offer.refusal ? "warning" : "soft"}>
        {notesOn(offer)}
      </p>
    </li>
  );
}
