import { memo } from "../../../util/cache.ts";
import { must } from "../../../util/collections.ts";
import type { MonsterProfile, Profile, SurvivorProfile, TalentCard } from "../content/cards.ts";
import { distance, facingTo, type Square } from "./geometry.ts";
import { gridOf } from "./grid.ts";
import { partyOf } from "./party.ts";
import type { Model, Table } from "./table.ts";

export function isMonster(model: Model): boolean {
  return model.kind !== "survivor";
}

export function modelOf(table: Table, id: string): Model {
  return must(table.models[id], `model ${id}`);
}

const listOf = memo((models: Table["models"]) => Object.values(models));

/** In the order that they came. */
export function monstersOf(table: Table): Model[] {
  return listOf(table.models).filter(isMonster);
}

/** Those on the board, in turn order. */
export function survivorsOf(table: Table): Model[] {
  return table.survivors.map(({ id }) => table.models[id]).filter((model) => model !== undefined);
}

export function othersThan(table: Table, { id }: Model): Model[] {
  const models = listOf(table.models);
  return models.toSpliced(models.indexOf(modelOf(table, id)), 1);
}

export function modelAt(table: Table, { x, y }: Square): Model | undefined {
  return listOf(table.models).find((model) => model.x === x && model.y === y);
}

export function survivorProfile(table: Table, id: string): SurvivorProfile {
  return must(table.content.survivors[id], `survivor ${id}`);
}

/** Its card, with the wounds that it has against this party. */
export function monsterProfile(table: Table, kind: string): MonsterProfile {
  const card = must(table.content.monsters[kind], `monster ${kind}`);
  const { wounds, woundsPerSurvivor } = card;
  return woundsPerSurvivor ? { ...card, wounds: wounds + woundsPerSurvivor * partyOf(table) } : card;
}

export function profileOf(table: Table, model: Model): Profile {
  return isMonster(model) ? monsterProfile(table, model.kind) : survivorProfile(table, model.id);
}

/** Rule 55. */
export function talentOf(table: Table, id: string): TalentCard | undefined {
  const { talent } = survivorProfile(table, id);
  return talent === undefined ? undefined : table.content.talents[talent];
}

/** Rule 49. */
export function isShape(table: Table, model: Model): boolean {
  return isMonster(model) && monsterProfile(table, model.kind).conceals !== undefined;
}

/** Rule 53. */
export function isDown(model: Model): boolean {
  return model.fellIn !== undefined;
}

/** The survivors that can carry on: neither down, nor a thing to protect. */
export function standingOf(table: Table): Model[] {
  return survivorsOf(table).filter((model) => !isDown(model) && survivorProfile(table, model.id).ap > 0);
}

/** Rule 57. */
export function isBystander(table: Table, id: string): boolean {
  return survivorProfile(table, id).bystander !== undefined;
}

/** Rule 7. */
export function touch(table: Table, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && gridOf(table).touches(a, facingTo(a, b));
}
