import { activeMonster } from "../../../../shared/games/horror/rules/horde/horde.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { ARROW, CROSSHAIR, HALO } from "../../../board/canvas/markers.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import { baseArt, figureArt } from "../art/bases.ts";
import { CHOICE, DOORWAY, PREY, reachArt, spawnArt } from "../art/markers.ts";
import { monsterAppearance } from "../art/theme.ts";
import { type HordeActor, type HordeOffer, hordeOffers, hordeWalkOffers } from "../controls/horde.ts";
import { angleOf } from "./poses.ts";
import type { Layers } from "./previews.ts";

/** Everyone sees which monster is to move, and who it is after. Its player also sees what it may do. */
export function hordeSprites(table: Table, hordeActor: HordeActor | undefined): Layers {
  const monster = activeMonster(table);
  const prey = monster && table.models[table.turn?.prey ?? ""];
  const offers = hordeActor ? hordeOffers(hordeActor) : [];
  const walks = hordeActor ? hordeWalkOffers(hordeActor) : [];
  return {
    under: [
      ...walks.map(({ square, ap }) => ({ art: reachArt(ap), ...square })),
      ...offers.map(({ square }) => ({ art: CHOICE, ...square })),
      ...(monster ? [{ art: HALO, x: monster.x, y: monster.y, scale: 1.5 }] : []),
    ],
    over: [...offers.map(signOf), ...(prey ? [{ art: PREY, x: prey.x - 0.34, y: prey.y + 0.34 }] : [])],
  };
}

/** The next monster to come in, on the square that the player is on. */
export function arrivalSprites(table: Table, square: Square | undefined): Sprite[] {
  const [kind] = table.arrivals?.kinds ?? [];
  if (!kind || !square) return [];
  const appearance = monsterAppearance(monsterProfile(table, kind));
  return [baseArt(appearance), figureArt(appearance)].map((art) => ({ art, ...square }));
}

function signOf({ intent, square, aim, facing }: HordeOffer, index: number): Sprite {
  if (intent.type === "spawn") return { art: spawnArt(index + 1), ...square };
  if (aim) return { art: CROSSHAIR, ...square, alpha: 0.8 };
  return facing
    ? { art: ARROW, ...square, rotation: angleOf(facing) }
    : { art: DOORWAY, ...square, scale: 1.5 };
}
