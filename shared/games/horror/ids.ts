import type { ItemKind, MonsterKind } from "./content/types.ts";

/** A monster or an item is known by its kind and number, "zombie-3", so an id says what it was once it is gone. */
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
