import { sum } from "../../../util/collections.ts";
import type { Intent } from "../intents.ts";
import { survivorProfile } from "../models.ts";
import { check } from "../rules/referee.ts";
import type { Outlook } from "./outlook.ts";
import type { Threat } from "./threats.ts";

/** What a survivor sees to before it thinks of moving: wounds, a jam, and adrenaline for a hard fight. */
export function upkeep(outlook: Outlook, threats: readonly Threat[], seat: number): Intent | undefined {
  const { table, me, here, kit } = outlook;
  const { wounds, extraHealing } = survivorProfile(table, me.id);
  const closing = threats.filter(({ distances, ap }) => distances.to(here) <= ap);
  const isHardPressed = sum(closing.map(({ woundsLeft }) => woundsLeft)) > 2;

  return kit
    .flatMap((item): Intent[] => {
      const { heals, ap } = table.content.items[item.kind];
      const it = { model: me.id, item: item.id };
      if (item.jammed)
        return closing.length === 0 || outlook.guns.length === 0 ? [{ type: "unjam", ...it }] : [];
      const isDue = heals
        ? me.wounds >= Math.min(heals + extraHealing, wounds - 2)
        : ap && (isHardPressed || (closing.length > 0 && outlook.ap === outlook.costs.use));
      return isDue ? [{ type: "use", ...it }] : [];
    })
    .find((intent) => !check(table, seat, intent));
}
