import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { isMonsterId } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { MONSTER_REMAINS, SURVIVOR_REMAINS } from "../art/effects.ts";

export interface Fallen extends Square {
  readonly id: string;
}

/** Where each model died, as far as these events tell. The table does not keep that. */
export function fallenIn(events: readonly GameEvent[]): Fallen[] {
  const places = new Map<string, Square>();
  return events.flatMap((event) => {
    if (event.type === "stepped") places.set(event.model, event.to);
    if (event.type === "spawned" || event.type === "survivorPlaced") places.set(event.model, event.at);
    if (event.type !== "died") return [];
    const place = places.get(event.model);
    return place ? { id: event.model, x: place.x, y: place.y } : [];
  });
}

/** The log is ahead of the animation, so show only models that have spawned and died by `table`. */
export function remainsSprites(table: Table, fallen: readonly Fallen[]): Sprite[] {
  const hasCome = (id: string) => !isMonsterId(id) || Number(id.split("-")[1]) <= table.monstersMade;
  return fallen
    .filter(({ id }) => hasCome(id) && !table.models[id])
    .map(({ id, x, y }, index) =>
      isMonsterId(id)
        ? { art: MONSTER_REMAINS, x, y, rotation: index, alpha: 0.75 }
        : { art: SURVIVOR_REMAINS, x, y, alpha: 0.9 },
    );
}
