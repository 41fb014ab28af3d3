import { forbid } from "../../../../engine/refusal.ts";
import { must } from "../../../../util/collections.ts";
import type { SiteCard } from "../../content/cards.ts";
import { type Square, squareKey, squareOf } from "../../state/geometry.ts";
import { nameOf } from "../../state/ids.ts";
import { itemCard, itemsOf } from "../../state/inventory.ts";
import { roomAt } from "../../state/layout.ts";
import { forParty } from "../../state/party.ts";
import type { Site, Table } from "../../state/table.ts";
import type { ActionRule } from "../../types.ts";
import { runEffects } from "../world/effects.ts";
import { loseSnapFire } from "../world/harm.ts";
import { makeNoise } from "../world/noise.ts";

export function siteAt(table: Table, square: Square): Site | undefined {
  return table.sites[squareKey(square)];
}

export function siteCard({ content }: Table, kind: string): SiteCard {
  return must(content.sites[kind], `site ${kind}`);
}

export const work: ActionRule<"work"> = {
  rule: 57,
  cost(_costs, model, _intent, table) {
    const site = siteAt(table, model);
    return site ? siteCard(table, site.kind).ap : 0;
  },
  check(table, model) {
    const site = siteAt(table, model);
    if (!site) return forbid(57, "There is nothing to do on this square");
    const { needs } = siteCard(table, site.kind);
    if (!needs || itemsOf(table, model.id).some(({ kind }) => kind === needs)) return undefined;
    return forbid(
      57,
      `${nameOf(table, model.id)} needs the ${itemCard(table, needs).name.toLowerCase()} for that`,
    );
  },
  resolve(play, model, _, ap) {
    const { table } = play;
    const site = must(siteAt(table, model), "site");
    const { actions, needs, noise = 0, whenDone = [] } = siteCard(table, site.kind);
    const progress = site.progress + 1;
    const isDone = progress >= forParty(table, actions);
    const item = isDone ? itemsOf(table, model.id).find(({ kind }) => kind === needs)?.id : undefined;
    play.emit({
      type: "worked",
      model: model.id,
      kind: site.kind,
      at: squareOf(site),
      progress,
      isDone,
      item,
      ap,
    });
    if (item && model.snapFire === item) loseSnapFire(play, model.id);
    makeNoise(play, site, noise, "site");
    if (isDone) runEffects(play, whenDone, { room: roomAt(table, site), survivor: model.id });
  },
};
