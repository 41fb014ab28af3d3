import type { Icon } from "../../../../shared/games/horror/content/looks.ts";
import type { EventOf } from "../../../../shared/games/horror/state/events.ts";
import { kindIn } from "../../../../shared/games/horror/state/ids.ts";
import { itemCard, itemsOf } from "../../../../shared/games/horror/state/inventory.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";

export type GunKind = "pistol" | "automatic" | "scattergun" | "longGun" | "flamethrower";

const KIND_BY_ICON: Partial<Record<Icon, GunKind>> = {
  flamethrower: "flamethrower",
  flame: "flamethrower",
  submachineGun: "automatic",
};

/** A gun that deals several wounds no further than this scatters its shot. */
const SCATTER_RANGE = 4;
const LONG_RANGE = 9;

/** How a shot looks and sounds, from its gun's numbers and picture. */
export function gunKindOf(table: Table, { item }: EventOf<"shot">): GunKind {
  const { look, gun } = itemCard(table, kindIn(item));
  const { range = 0, wounds = 1 } = gun ?? {};
  const pictured = KIND_BY_ICON[look.icon];
  if (pictured) return pictured;
  if (wounds > 1 && range <= SCATTER_RANGE) return "scattergun";
  return wounds > 1 || range >= LONG_RANGE ? "longGun" : "pistol";
}

/** Whether a model fights hand-to-hand with a weapon. */
export function hasBlade(table: Table, model: string): boolean {
  return itemsOf(table, model).some(({ kind }) => itemCard(table, kind).modifier !== undefined);
}
