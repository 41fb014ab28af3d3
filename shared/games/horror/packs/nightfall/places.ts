import type { Cards, PackPatch } from "../../content/pack.ts";

/** The cards and missions that a place adds to the pack. */
export type Place = Pick<PackPatch, keyof Cards | "missions">;

/** Throws if an id is defined twice, as one card would silently replace the other. */
export function withPlaces(pack: PackPatch, places: readonly Place[]): PackPatch {
  const whole = { ...pack };
  for (const place of places) {
    for (const part of Object.keys(place) as (keyof Place)[]) {
      const repeat = Object.keys(place[part] ?? {}).find((id) => Object.hasOwn(whole[part] ?? {}, id));
      if (repeat) throw new Error(`"${repeat}" is defined twice among the ${part}`);
      Object.assign(whole, { [part]: { ...whole[part], ...place[part] } });
    }
  }
  return whole;
}
