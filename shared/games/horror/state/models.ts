import { memo } from "../../../util/cache.ts";
import { getOwn, must } from "../../../util/collections.ts";
import {
  type ItemKind,
  MONSTER_KINDS,
  type MonsterKind,
  type Profile,
  type SurvivorProfile,
} from "../content/types.ts";
import { distance, facingTo, type Square } from "./geometry.ts";
import { gridOf } from "./grid.ts";
import type { Model, Survivor, Table } from "./table.ts";

/** Ids are a kind and a number, "zombie-3", so that a monster or item that is gone can still be named. */
export function idOf(kind: MonsterKind | ItemKind, number: number): string {
  return `${kind}-${number}`;
}

export function kindIn(id: string): string {
  return id.split("-")[0] ?? id;
}

/** NaN for a survivor. */
export function numberIn(id: string): number {
  return Number(id.slice(id.indexOf("-") + 1));
}

export interface Monster extends Model {
  readonly kind: MonsterKind;
}

export function isMonster(model: Model): model is Monster {
  return model.kind !== "survivor";
}

const ID_PREFIXES = MONSTER_KINDS.map((kind) => `${kind}-`);

/** Works for the dead too. */
export function isMonsterId(id: string): boolean {
  return ID_PREFIXES.some((start) => id.startsWith(start));
}

export function modelOf(table: Table, id: string): Model {
  return must(table.models[id], `model ${id}`);
}

const listOf = memo((models: Table["models"]) => Object.values(models));

/** In the order that they came. */
export function monstersOf(table: Table): Monster[] {
  return listOf(table.models).filter(isMonster);
}

/** Those on the board, in turn order. */
export function survivorsOf(table: Table): Model[] {
  return table.survivors.map(({ id }) => table.models[id]).filter((model) => model !== undefined);
}

/** The `Survivor` records of those on the board. */
export function survivorsInside(table: Table): Survivor[] {
  return table.survivors.filter(({ fate }) => fate === "inside");
}

export function othersThan(table: Table, { id }: Model): Model[] {
  const models = listOf(table.models);
  return models.toSpliced(models.indexOf(modelOf(table, id)), 1);
}

export function modelAt(table: Table, { x, y }: Square): Model | undefined {
  return listOf(table.models).find((model) => model.x === x && model.y === y);
}

export function seatOf(table: Table, id: string): number | undefined {
  return table.survivors.find((survivor) => survivor.id === id)?.seat;
}

export function survivorProfile(table: Table, id: string): SurvivorProfile {
  return must(table.content.survivors[id], `survivor ${id}`);
}

export function profileOf(table: Table, model: Model): Profile {
  return isMonster(model) ? table.content.monsters[model.kind] : survivorProfile(table, model.id);
}

/** Works for the dead too. */
export function nameOf({ content }: Table, id: string): string {
  const survivor = getOwn(content.survivors, id);
  if (survivor) return survivor.name;
  const [kind, number] = [kindIn(id), numberIn(id)];
  const name = getOwn(content.monsters, kind)?.name ?? id;
  return kind === "bioWeapon" || !number ? name : `${name} ${number}`;
}

/** Rule 2: the AP that a model gets at the start of its turn. */
export function budgetOf(table: Table, model: Model): number {
  const lost = isMonster(model) ? 0 : Math.floor(model.wounds / table.content.woundsPerLostAp);
  return profileOf(table, model).ap - lost;
}

/** Rule 7. */
export function touch(table: Table, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && gridOf(table).touches(a, facingTo(a, b));
}
