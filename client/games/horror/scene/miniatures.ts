import type { MonsterProfile } from "../../../../shared/games/horror/content/cards.ts";
import { isWeapon, itemCard, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import { isDown, isMonster, isShape } from "../../../../shared/games/horror/state/models.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { baseArt } from "../art/bases.ts";
import type { Bearing } from "../art/figures/bearing.ts";
import { figureArt } from "../art/figures/figure.ts";
import { weaponOf } from "../art/figures/weapons.ts";
import { type Appearance, appearanceOf, isBoss, silhouetteOf } from "../art/theme.ts";

export function sizeOf(monster: MonsterProfile | undefined): number {
  return monster && isBoss(monster) ? 1.3 : 1;
}

/** A figure on its base. Both turn together. */
export function miniatureSprites(
  appearance: Appearance,
  place: Omit<Sprite, "art">,
  bearing?: Bearing,
): Sprite[] {
  return [
    { ...place, art: baseArt(appearance), tint: undefined },
    { ...place, art: figureArt(appearance, bearing) },
  ];
}

/** Every figure that a walk could show: at rest and in each stride, in the light and out of it. */
export function walkingArts(table: Table): Art[] {
  const walkers = Object.values(table.models).filter((model) => !isShape(table, model) && !isDown(model));
  return walkers.flatMap((model) => {
    const own = appearanceOf(table.content, model.id);
    const appearances = isMonster(model) && table.content.rules.darkness ? [own, silhouetteOf(own)] : [own];
    const bearing = isMonster(model) ? {} : bearingOf(table, model);
    return appearances.flatMap((appearance) =>
      [0, 1, -1].map((stride) => figureArt(appearance, { ...bearing, stride })),
    );
  });
}

/** A survivor's last gun, and its best blade. In hand-to-hand it cannot shoot, so the blade comes first. */
export function bearingOf(table: Table, { id, foes }: Model): Bearing {
  const cards = itemsOf(table, id).map(({ kind }) => itemCard(table, kind));
  const hasBackpack = cards.some(({ slots }) => slots);
  if (cards.some(({ takesBothHands }) => takesBothHands)) return { right: "burden", hasBackpack };
  const weapons = cards.filter(isWeapon);
  const gun = weapons.findLast((card) => card.gun);
  const [blade] = weapons.filter((card) => !card.gun).sort((a, b) => (b.modifier ?? 0) - (a.modifier ?? 0));
  const [right, left] = (blade && foes.length > 0 ? [blade] : [gun, blade]).flatMap((card) =>
    card ? weaponOf(card) : [],
  );
  return { right, left, hasBackpack };
}
