import { isMonster, isShape, monsterProfile, profileOf, touch } from "../../state/models.ts";
import type { Model, Table } from "../../state/table.ts";

/** Rule 57: the wounds that a model deals to those that touch it, when it dies of its own. */
export function burstOf(table: Table, model: Model): number {
  return isMonster(model) ? (monsterProfile(table, model.kind).bursts?.wounds ?? 0) : 0;
}

/** Those that its burst reaches. A Shape is not a monster yet, so nothing wounds it. */
export function splashedBy(table: Table, monster: Model): Model[] {
  return Object.values(table.models).filter((each) => touch(table, monster, each) && !isShape(table, each));
}

/** The wounds that each other model is dealt if this one dies of its wounds, through any chain of bursts. */
export function chainOf(table: Table, first: Model): Map<Model, number> {
  const dealt = new Map<Model, number>();
  const bursting = new Set(burstOf(table, first) > 0 ? [first] : []);
  for (const monster of bursting) {
    for (const model of splashedBy(table, monster).filter((each) => !bursting.has(each))) {
      const wounds = (dealt.get(model) ?? 0) + burstOf(table, monster);
      dealt.set(model, wounds);
      const dies = model.wounds + wounds >= profileOf(table, model).wounds;
      if (dies && burstOf(table, model) > 0) bursting.add(model);
    }
  }
  return dealt;
}
