import { getOwn } from "../../../util/collections.ts";
import type { Table } from "./table.ts";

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

/** Works for the dead too. */
export function isMonsterId(id: string): boolean {
  return id.includes("-");
}

/** Works for the dead too. */
export function nameOf({ content }: Table, id: string): string {
  const survivor = getOwn(content.survivors, id);
  if (survivor) return survivor.name;
  const [kind, number] = [kindIn(id), numberIn(id)];
  const { name = id, isUnique } = getOwn(content.monsters, kind) ?? {};
  return isUnique || !number ? name : `${name} ${number}`;
}
