import { modifierOf } from "../../../../shared/games/horror/rules/survivors/hand-to-hand.ts";
import { apOf, budgetOf } from "../../../../shared/games/horror/state/ap.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import {
  gunOf,
  healingOf,
  itemCard,
  itemsOf,
  loadOf,
  shotsLeft,
} from "../../../../shared/games/horror/state/inventory.ts";
import { roomAt } from "../../../../shared/games/horror/state/layout.ts";
import {
  isMonster,
  isShape,
  monsterProfile,
  profileOf,
  survivorProfile,
  talentOf,
} from "../../../../shared/games/horror/state/models.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";
import { Button } from "../../../ui/forms/button.tsx";
import { iconOf } from "../art/theme.ts";
import type { ControlsProps } from "../controls/controls.ts";
import { describeItem } from "../controls/items.ts";
import { darknessNote } from "../controls/labels.ts";
import { offersFor, placeOffers } from "../controls/menus.ts";
import { downLine, roomRuleOf, shotsOf } from "../controls/status.ts";
import { restOf } from "../controls/talents.ts";
import { pursuitOf, traitOf } from "../controls/traits.ts";
import { OfferButton } from "./offer-button.tsx";
import { ModelPortrait } from "./portrait.tsx";
import { Glossary, GlossaryTerm } from "./terms.tsx";

interface CardProps extends ControlsProps {
  readonly model: Model;
}

interface FactProps {
  readonly table: Table;
  readonly model: Model;
}

export function ModelCard({ controls, model }: CardProps) {
  const table = controls.session.table.value;
  const { wounds, dice } = profileOf(table, model);
  const modifier = modifierOf(table, model);
  const ap = apOf(table, model.id);
  const down = downLine(table, model);
  const darkness = isMonster(model) && darknessNote(table, model);
  return (
    <section class="model-card" aria-label="Selected model">
      <header>
        <ModelPortrait table={table} id={model.id} />
        <div>
          <h2>{nameOf(table, model.id)}</h2>
          <p class="soft">
            <Trait table={table} model={model} />
          </p>
        </div>
      </header>
      <p class="stats">
        <span>
          <b>{ap ?? budgetOf(table, model)}</b>{" "}
          <GlossaryTerm term="ap">{ap === undefined ? "AP a turn" : "AP left"}</GlossaryTerm>
        </span>
        {!isShape(table, model) && (
          <>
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
          </>
        )}
      </p>
      {darkness && <p class="soft">{darkness}</p>}
      {down && (
        <p class="warning">
          <GlossaryTerm term="down">{down}</GlossaryTerm>
        </p>
      )}
      {model.foes.length > 0 && (
        <p class="warning">
          In <GlossaryTerm term="handToHand">hand-to-hand</GlossaryTerm> with{" "}
          {model.foes.map((foe) => nameOf(table, foe)).join(", ")}
        </p>
      )}
      {!isMonster(model) && (
        <>
          <Talent table={table} model={model} />
          <Inventory controls={controls} model={model} />
          <Places controls={controls} model={model} />
        </>
      )}
      <RoomRule table={table} model={model} />
      <Glossary table={table} />
    </section>
  );
}

function Trait({ table, model }: FactProps) {
  if (!isMonster(model)) return <>{survivorProfile(table, model.id).edge}</>;
  const profile = monsterProfile(table, model.kind);
  const { text, rule } = traitOf(profile) ?? pursuitOf(profile);
  return (
    <>
      {text}: <RuleLink rule={rule} />
    </>
  );
}

function Talent({ table, model }: FactProps) {
  const card = talentOf(table, model.id);
  if (!card) return null;
  return (
    <p class="card-note soft">
      <GlossaryTerm term="talent">
        <b>{card.name}</b>
      </GlossaryTerm>
      : {card.text} {restOf(table, model.id)}
    </p>
  );
}

function RoomRule({ table, model }: FactProps) {
  const tile = table.tiles[roomAt(table, model)];
  const rule = tile && roomRuleOf(table, tile);
  return rule ? (
    <p class="card-note soft">
      <b>{cardOf(table.content, tile.card).name}</b>: {rule}
    </p>
  ) : null;
}

/** Rule 47. The text board lists these among its actions. */
function Places({ controls, model }: CardProps) {
  const actor = controls.shownActor.value;
  const offers = actor?.model.id === model.id && !controls.asText.value ? placeOffers(actor) : [];
  if (offers.length === 0) return null;
  return (
    <div class="item-actions card-actions">
      {offers.map((offer) => (
        <OfferButton key={offer.label} controls={controls} offer={offer} />
      ))}
    </div>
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
    if (shotsLeft(table, item) === 0) return <span class="tag warning">Empty</span>;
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
                <b>
                  {itemCard(table, item.kind).name} {shotsOf(table, item)}
                </b>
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
  return describeItem({
    ...itemCard(table, item.kind),
    gun: gunOf(table, item),
    heals: healingOf(table, item),
  });
}
