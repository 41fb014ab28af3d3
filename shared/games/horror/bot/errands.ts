import { minBy } from "../../../util/collections.ts";
import type { Square } from "../geometry.ts";
import type { Intent } from "../intents.ts";
import { type Deed, type Goal, wayLeft } from "./goal.ts";
import { gainOfGift, upgradeWith } from "./kit.ts";
import type { Outlook } from "./outlook.ts";

/** Nothing further off than this is worth a thought. */
const REACH = 9;
/** A gain in AP below this does not pay for the handling. */
const TRIFLE = 2;

/** What is worth a detour on the way to the goal: searches, better items, and gifts. */
export function errandsOf(outlook: Outlook, goal: Goal): Deed[] {
  const { table, temper, floor, me, here, costs, leaders, mates } = outlook;
  if (temper.greed === 0) return [];
  const fromMe = floor.from(here);
  const isMine = (square: Square) => {
    const away = fromMe.to(floor.at(square));
    if (away > REACH) return false;
    // People get first pick. What is out of reach this turn is left to any nearer bot too.
    const rivals = away < outlook.ap ? leaders : mates;
    return rivals.every((mate) => floor.from(mate).to(floor.at(square)) >= away);
  };

  const errands: Deed[] = [];
  const search: Intent = { type: "search", model: me.id };
  for (const square of table.deckLeft > 0 ? Object.values(table.unsearched) : []) {
    if (isMine(square))
      errands.push({ spot: floor.at(square), intents: [search], needs: costs.search, prize: temper.greed });
  }
  for (const item of Object.values(table.items)) {
    const upgrade = item.at && item.kind !== "keyCard" && isMine(item.at) && upgradeWith(outlook, item);
    if (!item.at || !upgrade || upgrade.gain < TRIFLE) continue;
    const prize = Math.min(upgrade.gain, 2 * temper.greed);
    errands.push({ spot: floor.at(item.at), intents: upgrade.intents, needs: costs.pickUp, prize });
  }
  return [...errands, ...giftsOf(outlook)].filter(
    ({ spot, prize }) => fromMe.to(spot) + wayLeft(goal, spot) - wayLeft(goal, here) < prize,
  );
}

function giftsOf(outlook: Outlook): Deed[] {
  const { floor, me, here, kit, mates, costs } = outlook;
  if (outlook.isRival) return [];
  const fromMe = floor.from(here);
  return mates.flatMap((mate) => {
    const theirs = floor.at(mate);
    const beside = minBy(
      theirs.links.filter((link) => floor.delayAt(link) === 0),
      ({ to }) => fromMe.to(to),
    );
    if (!beside || fromMe.to(beside.to) >= outlook.ap) return [];
    return kit.flatMap((item): Deed[] => {
      const prize = item.kind === "keyCard" ? 0 : gainOfGift(outlook, item, mate);
      const pass: Intent = { type: "pass", model: me.id, item: item.id, target: mate.id };
      return prize < TRIFLE ? [] : [{ spot: beside.to, intents: [pass], needs: costs.pass, prize }];
    });
  });
}
