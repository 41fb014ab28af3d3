import type { ComponentChildren } from "preact";
import star from "~icons/game-icons/polar-star";
import mist from "~icons/game-icons/shadow-follower";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import { capitalised, pluralize } from "../../../../../shared/util/text.ts";
import { Fold } from "../../../../ui/display/fold.tsx";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { iconOf, monsterAppearance } from "../../art/theme.ts";
import { isPrize } from "../../art/tokens.ts";
import { mainEffectOf } from "../../controls/cards.ts";
import { describeItem } from "../../controls/items.ts";
import { CardFace, EFFECT_PICTURES } from "../../hud/card-face.tsx";
import { Portrait } from "../../hud/portrait.tsx";
import { useDraft } from "../draft/context.ts";
import { type EntryOf, NOUNS, wordsOf } from "../draft/names.ts";
import { BLANK_CARDS } from "../forms/blank-cards.ts";
import { Field, Fields, TypeField } from "../forms/field.tsx";
import { IconPicker } from "../forms/pictures.tsx";
import { CardBrowser } from "../layout/card-browser.tsx";
import { amountOf, describeMonsters, namesFor } from "../mission/sentences.ts";
import { CardSheet } from "./card-sheet.tsx";

type PlainCard = "items" | "events" | "sites" | "talents" | "shapes";

interface Design<Card> {
  picture(card: Card, pack: Pack): ComponentChildren;
  /** What its face says under the name. */
  words(card: Card, pack: Pack): Pick<Parameters<typeof CardFace>[0], "kind" | "text" | "note">;
}

const DESIGNS: { readonly [C in PlainCard]: Design<EntryOf<C>> } = {
  items: {
    picture: (card) => <Icon svg={iconOf(card)} />,
    words: (card) => ({ kind: isPrize(card) ? "prize" : "find", text: describeItem(card) }),
  },
  events: {
    picture: ({ effects }) => <Icon svg={EFFECT_PICTURES[mainEffectOf(effects)]} />,
    words: ({ text }) => ({ kind: "event", text }),
  },
  sites: {
    picture: (card) => <Icon svg={iconOf(card)} />,
    words: ({ task, actions, ap }) => ({
      kind: "prize",
      text: `Actions: ${amountOf(actions)} · ${ap} AP each`,
      note: task,
    }),
  },
  talents: {
    picture: () => <Icon svg={star} />,
    words: ({ text, ap, rest }) => ({
      kind: "find",
      text: `${ap} AP · ${rest ? `Rests ${pluralize(rest, "round")}` : "Once a match"}`,
      note: text,
    }),
  },
  shapes: {
    picture({ monsters: [first = ""] }, { monsters }) {
      const monster = getOwn(monsters, first);
      return monster ? <Portrait appearance={monsterAppearance(monster)} /> : <Icon svg={mist} />;
    },
    words: ({ monsters }, pack) => ({
      kind: "event",
      text: describeMonsters(monsters, namesFor({ pack, path: [] })) || "A false alarm",
    }),
  },
};

/** A section for a kind of card that has no figure. */
function sectionOf<C extends PlainCard>(collection: C) {
  const { picture, words } = DESIGNS[collection];
  const part = (["items", "sites"] as const).find((each) => each === collection);
  return function CardSection() {
    const draft = useDraft();
    const pack = draft.pack.value;
    const tool = collection === "events" && (
      <Button onClick={() => draft.goTo(["rules", "dread", "events"])}>Edit the event deck</Button>
    );
    return (
      <CardBrowser
        collection={collection}
        blank={(name) => BLANK_CARDS[collection](name, pack)}
        picture={(card) => picture(card, pack)}
      >
        {(card, id) => {
          const path = [collection, id];
          const face = (
            <CardFace
              heading={capitalised(NOUNS[collection])}
              name={card.name}
              picture={picture(card, pack)}
              {...words(card, pack)}
            />
          );
          return (
            <CardSheet path={path} face={face} tool={tool} piece={part && { part, id }}>
              <Fields path={path} omit={["name", "look"]} adds="Add a trait">
                <Field path={[...path, "name"]} />
                {"type" in card && <TypeField path={path} />}
              </Fields>
              {"look" in card && (
                <div class="folds">
                  <Fold title="Picture" summary={wordsOf(card.look.icon)}>
                    <IconPicker path={[...path, "look", "icon"]} />
                  </Fold>
                </div>
              )}
            </CardSheet>
          );
        }}
      </CardBrowser>
    );
  };
}

export const ItemsSection = sectionOf("items");
export const EventsSection = sectionOf("events");
export const SitesSection = sectionOf("sites");
export const TalentsSection = sectionOf("talents");
export const ShapesSection = sectionOf("shapes");

export function DecksSection() {
  const pack = useDraft().pack.value;
  const iconFor = (id = "") => {
    const item = getOwn(pack.items, id);
    return item && <Icon svg={iconOf(item)} />;
  };
  return (
    <CardBrowser
      collection="decks"
      blank={(name) => BLANK_CARDS.decks(name, pack)}
      picture={([top]) => iconFor(top)}
    >
      {(deck, id) => (
        <div class="deck-sheet">
          <Field
            path={["decks", id]}
            label={`${pluralize(deck.length, "card")}, and the chance of drawing each`}
          />
          <div class="deck-spread">{deck.map((item) => iconFor(item))}</div>
        </div>
      )}
    </CardBrowser>
  );
}
