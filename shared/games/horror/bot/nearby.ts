import type { Square } from "../state/geometry.ts";
import type { Item } from "../state/table.ts";
import type { Context } from "./context.ts";

/** Each place that a bot weighs costs a distance map, and a pack can put something on every square. */
const MAX_PLACES = 64;

/** The nearest of some places, in the order given. */
export function nearby<T extends Square>({ graph, here }: Context, places: readonly T[]): readonly T[] {
  if (places.length <= MAX_PLACES) return places;
  const fromMe = graph.from(here);
  const byDistance = places
    .map((place) => ({ place, away: fromMe.to(graph.at(place)) }))
    .sort((a, b) => a.away - b.away);
  const nearest = new Set(byDistance.slice(0, MAX_PLACES).map(({ place }) => place));
  return places.filter((place) => nearest.has(place));
}

/** The nearest items that lie on the floor and are wanted, each with its square. */
export function nearbyItems(context: Context, isWanted: (item: Item) => boolean) {
  const lying = Object.values(context.table.items).flatMap((item) =>
    item.at && isWanted(item) ? { ...item.at, item } : [],
  );
  return nearby(context, lying);
}
