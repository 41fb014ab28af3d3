import { FORMS, RELICS } from "../../../../shared/games/hive/content/cards.ts";
import { times } from "../../../../shared/util/collections.ts";
import { pick } from "../../../support/dice.ts";

/* Well-formed intents, sensible or not, made without any help from the rules. */

const subsets = (things) => things.reduce((all, thing) => all.flatMap((set) => [set, [...set, thing]]), [[]]);

/** Every intent that is not a Move or an Attack. */
export function plainAttempts(table) {
  const ids = [...table.units.map(({ id }) => id), "constructor"];
  const ofUnit = ({ id: unit, team }) => {
    const mates = table.units.filter((other) => other.team === team).map(({ id }) => id);
    const groups = [[], ...ids.map((id) => [id]), ...mates.flatMap((a) => mates.map((b) => [a, b]))];
    return [
      { type: "promote", unit },
      { type: "provoke", unit },
      ...RELICS.map((relic) => ({ type: "take", unit, relic })),
      ...RELICS.flatMap((relic) => ids.map((target) => ({ type: "give", unit, relic, target }))),
      ...[[], ["leader"], ["leader!"], ["medic"], ["medic!"]].flatMap((use) => [
        ...groups.map((targets) => ({ type: "order", unit, use, targets })),
        ...ids.map((target) => ({ type: "treat", unit, use, target })),
      ]),
    ];
  };
  return [
    ...["waive", "pass", "resign", "endDay"].map((type) => ({ type })),
    ...times(table.ring + 1, (at) => ({ type: "deploy", at })),
    ...table.units.flatMap(ofUnit),
  ];
}

/** Moves and Attacks for a unit: every mix of what it might have, on every pair of short paths. */
export function actAttempts(table, { id: unit, role, picks, at = 0 }, random) {
  const held = RELICS.filter((relic) => table.relics[relic]?.holder === unit);
  const abilities = [table.content.roles[role]?.has ?? pick(FORMS, random), ...picks, ...held];
  const forms = abilities.map((ability, index) =>
    abilities.indexOf(ability) < index ? `${ability}!` : ability,
  );
  const wrap = (location) => (location + table.ring) % table.ring;
  const paths = (from) =>
    [[], [1], [-1], [1, 2], [-1, -2], [1, 2, 3], [-1, -2, -3], [1, 0], [2]].map((steps) =>
      steps.map((step) => wrap(from + step)),
    );
  /** Up to three units from each location in reach, in a random order. */
  const targetLists = (from) =>
    [-1, 0, 1].flatMap((step) => {
      const there = table.units.filter((other) => other.at === wrap(from + step)).map(({ id }) => id);
      const drawn = times(Math.min(3, there.length), () => there.splice(random() * there.length, 1)[0]);
      return drawn.map((_, index) => drawn.slice(0, index + 1));
    });
  return subsets(forms).flatMap((stack) => {
    const use = random() < 0.5 ? stack : stack.toReversed();
    return paths(at).flatMap((before) => {
      const from = before.at(-1) ?? at;
      return [[], ...targetLists(from)].flatMap((targets) =>
        paths(from).map((after) => ({ type: "act", unit, use, before, targets, after })),
      );
    });
  });
}
