import { useId, useLayoutEffect } from "preact/hooks";
import type { ControlsProps } from "../controls/controls.ts";
import { notesOn } from "../controls/labels.ts";
import type { Offer } from "../controls/offer.ts";
import { OfferButton } from "../hud/offer-button.tsx";
import { hordeActorChoices, survivorChoices } from "./choices.ts";
import { Rooms, Survivors, Threats } from "./situation.tsx";
import "./text-board.css";

/** The station in words, and a button for everything that a click on it could do. */
export function TextBoard({ controls }: ControlsProps) {
  useLayoutEffect(() => {
    controls.showAsText(true);
    return () => controls.showAsText(false);
  }, [controls]);
  const table = controls.session.table.value;
  return (
    <div class="station-text">
      <Actions controls={controls} />
      <div class="station-facts">
        <Survivors table={table} seat={controls.session.mySeat.value} />
        <Threats table={table} />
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
      {groups.map(({ title, offers, folded }) => (
        <details key={title} open={!folded}>
          <summary>
            <h3 class="eyebrow">{title}</h3>
          </summary>
          <ul class="station-offers" aria-label={title}>
            {offers.map((offer) => (
              <Action key={JSON.stringify(offer.intent)} controls={controls} offer={offer} />
            ))}
          </ul>
        </details>
      ))}
    </section>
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
