import { memo } from "../../../util/cache.ts";
import type { Content } from "../content/content.ts";
import { type Effect, effectsIn } from "../content/effects.ts";
import type { Cause } from "../content/mission.ts";
import type { Table } from "../state/table.ts";

/** The weapons that alone kill a stalker that the mission wants dead. */
const banesOf = memo(({ mission, monsters }: Content) =>
  mission.objectives.flatMap((objective) =>
    objective.type === "kill" ? (monsters[objective.monster ?? ""]?.stalks?.killedBy ?? []) : [],
  ),
);

export function isBane({ content }: Table, kind: string): boolean {
  return banesOf(content).includes(kind);
}

export const keysOf = memo(({ items }: Content) =>
  Object.keys(items).filter((kind) => items[kind]?.opensLocks),
);

const neededItemsOf = memo((content: Content) => {
  const named = content.mission.objectives.map((objective) =>
    objective.type === "take" ? objective.item : "carrying" in objective && objective.carrying,
  );
  const forSites = Object.values(content.sites).map(({ needs }) => needs);
  const watched = content.mission.triggers.map(({ on }) => on.type === "taken" && on.item);
  return new Set([...named, ...forSites, ...watched, ...keysOf(content), ...banesOf(content)]);
});

/** Whether the mission may depend on an item of this kind. */
export function isNeeded({ content }: Table, kind: string): boolean {
  return neededItemsOf(content).has(kind);
}

/** Something that sets effects off. A trigger may count only `after` an objective. */
export type Source = (Cause | { readonly type: "worked"; readonly site: string }) & {
  readonly after?: string;
};

/** All that has effects in this mission, apart from the event cards, which nobody can bring about. */
const sourcesOf = memo(({ sites, tiles, mission }: Content) => {
  const of = (source: Source, effects: readonly Effect[] = []) => ({ source, effects: effectsIn(effects) });
  return [
    ...Object.entries(sites).map(([site, { whenDone }]) => of({ type: "worked", site }, whenDone)),
    ...Object.entries(tiles).map(([tile, { whenEntered }]) => of({ type: "entered", tile }, whenEntered)),
    ...mission.objectives.map(({ id, reward }) => of({ type: "met", objective: id }, reward)),
    ...mission.triggers.map(({ on, after, effects }) => of({ ...on, after }, effects)),
  ];
});

/** The sources of any effect that is wanted, even if only by lot. */
export function sourcesFor({ content }: Table, isWanted: (effect: Effect) => boolean): Source[] {
  return sourcesOf(content).flatMap(({ source, effects }) => (effects.some(isWanted) ? source : []));
}
