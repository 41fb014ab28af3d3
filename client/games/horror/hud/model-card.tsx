import { modifierOf } from "../../../../shared/games/horror/rules/survivors/hand-to-hand.ts";
import {
  gunOf,
  healingOf,
  itemCard,
  itemsOf,
  loadOf,
} from "../../../../shared/games/horror/state/inventory.ts";
import {
  budgetOf,
  isMonster,
  monsterProfile,
  nameOf,
  profileOf,
  survivorProfile,
} from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { appearanceOf, iconOf } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { offersFor } from "../controls/menus.ts";
import { OfferButton } from "./offer-button.tsx";
import { Portrait } from "./portrait.tsx";
import { Glossary, GlossaryTerm } from "./terms.tsx";

interface CardProps extends ControlsProps {
  readonly model: Model;
}

export function ModelCard({ controls, model }: CardProps) {
  const table = controls.session.table.value;
  const { wounds, dice } = profileOf(table, model);
  const modifier = modifierOf(table, model);
  const turn = table.turn?.model === model.id ? table.turn : undefined;
  return (
    <section class="model-card" aria-label="Selected model">
      <header>
        <Portrait appearance={appearanceOf(table.content, model.id)} />
        <div>
          <h2>{nameOf(table, model.id)}</h2>
          <p class="soft">
            <Trait table={table} model={model} />
          </p>
        </div>
      </header>
      <p class="stats">
        <span>
          <b>{turn?.ap ?? budgetOf(table, model)}</b>{" "}
          <GlossaryTerm term="ap">{turn ? "AP left" : "AP a turn"}</GlossaryTerm>
        </span>
        <span>
          <b>
            {wounds - model.wounds}/{wounds}
          </b>{" "}
          <GlossaryTerm term="wounds">wounds left</GlossaryTerm>
        </span>
        <span>
          <GlossaryTerm term="dice">Fights with</GlossaryTerm> <b>{dice}</b> {dice === 1 ? "die" : "dice"}{" "}
          {modifier > 0 && <b>+{modifier}</b>}
        </span>
      </p>
      {model.foes.length > 0 && (
        <p class="warning">
          In <GlossaryTerm term="handToHand">hand-to-hand</GlossaryTerm> with{" "}
          {model.foes.map((foe) => nameOf(table, foe)).join(", ")}
        </p>
      )}
      {!isMonster(model) && <Inventory controls={controls} model={model} />}
      <Glossary table={table} />
    </section>
  );
}

function Trait({ table, model }: { readonly table: Table; readonly model: Model }) {
  if (!isMonster(model)) return <>{survivorProfile(table, model.id).edge}</>;
  const { hunts } = monsterProfile(table, model.kind);
  return (
    <>
      {hunts ? "Picks its prey, and tries to get behind it" : "Goes straight for the nearest survivor"}:{" "}
      <RuleLink rule={hunts ? 38 : 37} />
    </>
  );
}

/** Picking an item opens what can be done with it. */
function Inventory({ controls, model }: CardProps) {
  const opened = controls.openedItem;
  const table = controls.session.table.value;
  const items = itemsOf(table, model.id);
  const load = loadOf(table, items);
  const actor = controls.actor.value?.model.id === model.id ? controls.actor.value : undefined;
  const chosen = actor && controls.chosenGun(model.id);
  const hasSeveralGuns = items.filter((item) => gunOf(table, item)).length > 1;
  const pick = (item: Item) => {
    opened.value = opened.value === item.id ? undefined : item.id;
  };
  const stateOf = (item: Item) => {
    if (item.jammed) return <span class="tag warning">Jammed</span>;
    if (item.id === model.snapFire) return <span class="tag">Snap Fire</span>;
    return item.id === chosen && <span class="tag">Chosen</span>;
  };
  return (
    <>
      <p class="eyebrow">
        <GlossaryTerm term="load">
          Items {load.items}/{load.maxItems} · Weapons {load.weapons}/{table.content.rules.maxWeapons}
        </GlossaryTerm>
      </p>
      <ul class="inventory">
        {items.map((item) => (
          <li key={item.id}>
            <button
              type="button"
              class="item"
              disabled={!actor}
              aria-expanded={opened.value === item.id}
              onClick={() => pick(item)}
            >
              <Icon svg={iconOf(itemCard(table, item.kind))} />
              <span>
                <b>{itemCard(table, item.kind).name}</b>
                <span class="soft">{effectOf(table, item)}</span>
              </span>
              {stateOf(item)}
            </button>
            {actor && opened.value === item.id && (
              <div class="item-actions">
                {hasSeveralGuns && gunOf(table, item) && item.id !== chosen && (
                  <Button onClick={() => controls.chooseGun(model.id, item.id)}>Prefer this gun</Button>
                )}
                {offersFor(actor, item).map((offer) => (
                  <OfferButton key={offer.label} controls={controls} offer={offer} />
                ))}
              </div>
            )}
          </li>
        ))}
      </ul>
      {chosen && (
        <Button onClick={() => controls.chooseGun(model.id, undefined)}>
          Offer the best gun for each shot
        </Button>
      )}
    </>
  );
}

function effectOf(table: Table, item: Item): string {
  const gun = gunOf(table, item);
  const { modifier, heals, ap, slots } = itemCard(table, item.kind);
  if (gun) return `Range ${gun.range} · hits on ${gun.hitsOn}+ · ${pluralize(gun.wounds, "wound")}`;
  if (modifier) return `+${modifier} in hand-to-hand`;
  if (heals) return `Heals ${pluralize(healingOf(table, item), "wound")}`;
  if (ap) return `${ap} more AP this turn`;
  return slots ? `Holds ${slots} more items` : "Unlocks the Exit";
}
