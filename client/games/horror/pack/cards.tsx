import type { ComponentChildren } from "preact";
import type { Pack } from "../../../../shared/games/horror/content/pack.ts";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { getOwn, isSameJson } from "../../../../shared/util/collections.ts";
import { pluralize } from "../../../../shared/util/text.ts";
import { Icon } from "../../../ui/display/icon.tsx";
import { iconOf, monsterAppearance, survivorAppearance } from "../art/theme.ts";
import { Portrait } from "../hud/portrait.tsx";
import "./cards.css";

type Part = "survivors" | "monsters" | "items" | "tiles";

/** How a card compares with those of the same id in our own packs. Undefined if it is one of them. */
function noveltyOf(part: Part, id: string, card: unknown): "New" | "Changed" | undefined {
  const ours = Object.values(PACKS).flatMap((pack) => getOwn<object>(pack[part], id) ?? []);
  if (ours.length === 0) return "New";
  return ours.some((each) => isSameJson(each, card)) ? undefined : "Changed";
}

interface GroupProps<Card> {
  readonly title: string;
  readonly part: Part;
  readonly cards: Readonly<Record<string, Card>>;
  readonly picture?: (card: Card) => ComponentChildren;
  readonly note?: (card: Card) => string;
}

/** What the author has made or changed comes first. */
function Group<Card extends { readonly name: string }>({
  title,
  part,
  cards,
  picture,
  note,
}: GroupProps<Card>) {
  const entries = Object.entries(cards)
    .map(([id, card]) => ({ id, card, novelty: noveltyOf(part, id, card) }))
    .sort((a, b) => Number(!a.novelty) - Number(!b.novelty));
  // A name alone says little of one of our cards, and there are many.
  const shown = picture ? entries : entries.filter(({ novelty }) => novelty);
  const others = entries.length - shown.length;
  if (entries.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">
        {title} · {entries.length}
      </h3>
      <ul class={note ? "glance glance-profiles" : "glance"}>
        {shown.map(({ id, card, novelty }) => (
          <li key={id} class={novelty && "glance-own"}>
            {picture?.(card)}
            <span>
              <bdi>{card.name}</bdi> {novelty && <mark>{novelty}</mark>}
              {note && <small class="soft">{note(card)}</small>}
            </span>
          </li>
        ))}
        {others > 0 && <li class="soft">{others} of the game's own</li>}
      </ul>
    </>
  );
}

export function Cards({ pack }: { readonly pack: Pack }) {
  return (
    <section class="pack-section" aria-labelledby="pack-cards">
      <h2 id="pack-cards">Cards</h2>
      <Group
        title="Survivors"
        part="survivors"
        cards={pack.survivors}
        picture={(card) => <Portrait appearance={survivorAppearance(card)} />}
        note={({ job }) => job}
      />
      <Group
        title="Monsters"
        part="monsters"
        cards={pack.monsters}
        picture={(card) => <Portrait appearance={monsterAppearance(card)} />}
        note={({ ap, wounds }) => `${ap} AP · ${pluralize(wounds, "wound")}`}
      />
      <Group title="Items" part="items" cards={pack.items} picture={(card) => <Icon svg={iconOf(card)} />} />
      <Group title="Tiles" part="tiles" cards={pack.tiles} />
    </section>
  );
}
