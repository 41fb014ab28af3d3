/* What a mission cannot be won without. */

import { memo } from "../../../util/cache.ts";
import type { Content } from "../content/content.ts";
import { type Effect, effectsIn } from "../content/effects.ts";
import { idsIn } from "../content/references.ts";
import { reachedFrom } from "../content/used-cards.ts";

/** Ids of what its objectives and causes name, of what its tasks use up or bring, and of keys and banes. */
export const neededIds = memo(({ mission, sites, monsters, items }: Content): ReadonlySet<string> => {
  const goals = mission.objectives.map(({ reward: _reward, ...goal }) => goal);
  return new Set([
    ...idsIn([goals, mission.losing, mission.triggers.map(({ on }) => on)]),
    ...Object.values(sites).flatMap(({ needs }) => needs ?? []),
    ...Object.values(monsters).flatMap(({ stalks }) => stalks?.killedBy ?? []),
    ...Object.keys(items).filter((id) => items[id]?.opensLocks),
  ]);
});

function opensTheWay(effect: Effect): boolean {
  if (effect.type === "door") return effect.state === "open" || effect.state === "closed";
  return effect.type === "objective" || effect.type === "join" || effect.type === "destroy";
}

/** Whether these effects, or a search of this deck, may bring something that the mission needs. */
export function isNeeded(content: Content, effects: readonly Effect[], deck?: string): boolean {
  const brought = [...reachedFrom(content, [effects, { deck }])].filter(([part]) => part !== "tiles");
  const sites = brought.flatMap(([part, ids]) => (part === "sites" ? [...ids] : []));
  const all = effectsIn([...effects, ...sites.flatMap((id) => content.sites[id]?.whenDone ?? [])]);
  return (
    all.some(opensTheWay) || brought.some(([, ids]) => [...ids].some((id) => neededIds(content).has(id)))
  );
}
