import type { Dice } from "../../../../engine/dice.ts";
import { forbid } from "../../../../engine/refusal.ts";
import { getOwn, must } from "../../../../util/collections.ts";
import { constantOf } from "../../content/content.ts";
import { nameOf } from "../../state/ids.ts";
import { itemCard, nextItemId } from "../../state/inventory.ts";
import { isDown, modelOf, standingOf, survivorProfile, survivorsOf, touch } from "../../state/models.ts";
import { rosterOf } from "../../state/party.ts";
import type { Model, Table } from "../../state/table.ts";
import type { ActionRule, HorrorPlay } from "../../types.ts";
import { freeSquareNear } from "../board/placement.ts";
import { kill, unplayed } from "../world/harm.ts";

export const lift: ActionRule<"lift"> = {
  rule: 53,
  cost: (costs) => costs.lift,
  check(table, model, intent) {
    const target = getOwn(table.models, intent.target);
    if (!target || !isDown(target)) return forbid(53, "Only a survivor who is down can be lifted");
    return touch(table, model, target)
      ? undefined
      : forbid(53, `${nameOf(table, target.id)} is not in a square that touches`);
  },
  resolve(play, model, { target }, ap) {
    const budget = must(play.table.content.rules.down, "rule for going down").liftedAp;
    const healed = Math.min(
      constantOf(play.table.content, "liftedWounds"),
      modelOf(play.table, target).wounds,
    );
    play.emit({ type: "lifted", model: model.id, target, ...(healed > 1 && { healed }), budget, ap });
  },
};

/** Rule 53: the round at whose end a survivor dies, while it is down. */
export function lastRoundOf({ content }: Table, { fellIn }: Model): number | undefined {
  return fellIn === undefined ? undefined : fellIn + (content.rules.down?.lasts ?? 0);
}

/** As a round ends. */
export function bleed(play: HorrorPlay): void {
  for (const survivor of survivorsOf(play.table)) {
    if (lastRoundOf(play.table, survivor) === play.table.round) kill(play, survivor);
  }
}

/** Rule 53: who is found next. */
export function nextReplacement(table: Table, dice: Dice): string | undefined {
  const left = unplayed(table);
  return dice.shuffle("survivors", Object.keys(rosterOf(table.content))).find((id) => left.includes(id));
}

/** As a round begins. */
export function findReplacements(play: HorrorPlay): void {
  for (const { seat, round } of play.table.replacements) {
    const [finder] = standingOf(play.table);
    const at = finder && round <= play.table.round && freeSquareNear(play.table, finder, "lit");
    if (!at) continue;
    const model = must(nextReplacement(play.table, play.dice), "survivor to find");
    play.emit({ type: "survivorJoined", model, seat, at, facing: finder.facing });
    for (const kind of survivorProfile(play.table, model).startsWith) {
      const shots = itemCard(play.table, kind).gun?.shots;
      const spent =
        shots && Math.floor((shots * (100 - constantOf(play.table.content, "loadedPercent"))) / 100);
      play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, holder: model, spent });
    }
  }
}
