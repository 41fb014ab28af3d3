import { memo } from "../../../util/cache.ts";
import { getOwn, mapValues, must } from "../../../util/collections.ts";
import type { MonsterProfile, Profile, SurvivorProfile, TalentCard } from "../content/cards.ts";
import type { Content } from "../content/content.ts";
import type { Costs } from "../content/rules.ts";
import { type Scaled, valueFor } from "../content/values.ts";
import { distance, facingTo, type Square } from "./geometry.ts";
import { gridOf } from "./grid.ts";
import type { Model, Survivor, Table } from "./table.ts";

/** Ids are a kind and a number, "zombie-3", so that a monster or item that is gone can still be named. */
export function idOf(kind: string, number: number): string {
  return `${kind}-${number}`;
}

export function kindIn(id: string): string {
  return id.split("-")[0] ?? id;
}

/** NaN for a survivor. */
export function numberIn(id: string): number {
  return Number(id.slice(id.indexOf("-") + 1));
}

export function isMonster(model: Model): boolean {
  return model.kind !== "survivor";
}

/** Works for the dead too. */
export function isMonsterId(id: string): boolean {
  return id.includes("-");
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

/** Its card, with the wounds that it has against this party. */
export function monsterProfile(table: Table, kind: string): MonsterProfile {
  const card = must(table.content.monsters[kind], `monster ${kind}`);
  const { wounds, woundsPerSurvivor } = card;
  return woundsPerSurvivor ? { ...card, wounds: wounds + woundsPerSurvivor * partyOf(table) } : card;
}

export function profileOf(table: Table, model: Model): Profile {
  return isMonster(model) ? monsterProfile(table, model.kind) : survivorProfile(table, model.id);
}

const costsBySurvivor = memo(({ rules, survivors }: Content) =>
  mapValues(survivors, ({ costs }): Costs => ({ ...rules.costs, ...costs })),
);

/** What each action costs a survivor, with its edge. */
export function costsOf(table: Table, id: string): Costs {
  return must(costsBySurvivor(table.content)[id], `survivor ${id}`);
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

/** The survivors that a player can have. */
export const rosterOf = memo(({ survivors }: Content): Content["survivors"] =>
  Object.fromEntries(Object.entries(survivors).filter(([, { bystander }]) => !bystander)),
);

export function survivorOf(table: Table, id: string): Survivor {
  return must(
    table.survivors.find((survivor) => survivor.id === id),
    `survivor ${id}`,
  );
}

/** How many survivors began the match. */
export function partyOf({ survivors }: Table): number {
  return survivors.filter(({ joinedIn }) => joinedIn === undefined).length;
}

export function forParty(table: Table, value: Scaled): number {
  return valueFor(partyOf(table), value);
}

/** Works for the dead too. */
export function nameOf({ content }: Table, id: string): string {
  const survivor = getOwn(content.survivors, id);
  if (survivor) return survivor.name;
  const [kind, number] = [kindIn(id), numberIn(id)];
  const { name = id, isUnique } = getOwn(content.monsters, kind) ?? {};
  return isUnique || !number ? name : `${name} ${number}`;
}

/** Rule 53: a survivor that is down has this, to crawl or to pass an item. */
export const CRAWL_AP = 1;
/** A bystander is alone with no other survivor standing this near. */
const COMPANY_DISTANCE = 2;

/** Rules 2, 53 and 57: the AP that a model gets at the start of its turn. */
export function budgetOf(table: Table, model: Model): number {
  if (isMonster(model)) return model.budget ?? monsterProfile(table, model.kind).ap;
  if (isDown(model)) return CRAWL_AP;
  const { ap, bystander } = survivorProfile(table, model.id);
  const hasCompany = () =>
    standingOf(table).some((other) => other.id !== model.id && distance(model, other) <= COMPANY_DISTANCE);
  const allowance = bystander && !hasCompany() ? bystander.apAlone : ap;
  return Math.max(0, allowance - Math.floor(model.wounds / table.content.rules.woundsPerLostAp));
}

/** The AP that a model has now. Undefined unless it is its turn, or the survivors' phase. */
export function apOf({ turn, phase }: Table, id: string): number | undefined {
  return turn?.model === id ? turn.ap : phase[id]?.ap;
}

/** Whether the match waits for this survivor: it is its turn, or it is not done with the phase. */
export function isActing({ turn, phase }: Table, id: string): boolean {
  return turn?.model === id || phase[id]?.isDone === false;
}

/** Rule 7. */
export function touch(table: Table, a: Square, b: Square): boolean {
  return distance(a, b) === 1 && gridOf(table).touches(a, facingTo(a, b));
}
