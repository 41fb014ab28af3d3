import { planOfRoom } from "../../../../shared/games/horror/rules/board/rooms.ts";
import { activeMonster } from "../../../../shared/games/horror/rules/horde/horde.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { monsterProfile } from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { ARROW, CROSSHAIR, HALO } from "../../../board/canvas/markers.ts";
import type { Sprite } from "../../../board/canvas/sprite.ts";
import type { Point } from "../../../board/geometry.ts";
import { CHOICE, DOORWAY, PREY, spawnArt } from "../art/markers.ts";
import { monsterAppearance } from "../art/theme.ts";
import { type HordeActor, hordeBoardOffers, hordeWalkOffers } from "../controls/horde.ts";
import type { HordeOffer } from "../controls/offer.ts";
import { edgeCentre } from "../layout.ts";
import { miniatureSprites } from "./miniatures.ts";
import { angleOf } from "./poses.ts";
import type { Layers } from "./previews.ts";
import { rangeSprites } from "./range.ts";

/** Everyone sees which monster is to move, and who it is after. Its player also sees what it may do. */
export function hordeSprites(table: Table, hordeActor: HordeActor | undefined): Layers {
  const monster = activeMonster(table);
  const prey = monster && table.models[table.turn?.prey ?? ""];
  const offers = hordeActor ? hordeBoardOffers(hordeActor) : [];
  const walks = hordeActor ? hordeWalkOffers(hordeActor) : [];
  return {
    under: [
      ...(monster && walks.length > 0
        ? rangeSprites(
            table,
            monster,
            [...offers, ...walks].map(({ square }) => square),
          )
        : []),
      ...offers.flatMap((offer) => squaresOf(table, offer)).map(({ x, y }) => ({ art: CHOICE, x, y })),
      ...(monster ? [{ art: HALO, x: monster.x, y: monster.y, scale: 1.5 }] : []),
    ],
    over: [
      ...offers.flatMap((offer, index) => signOf(offer, index) ?? []),
      ...(prey ? [{ art: PREY, x: prey.x - 0.34, y: prey.y + 0.34 }] : []),
    ],
  };
}

/** The next monster to come in, on the square that the player is on. */
export function arrivalSprites(table: Table, square: Square | undefined): Sprite[] {
  const [kind] = table.arrivals?.kinds ?? [];
  if (!kind || !square) return [];
  const appearance = monsterAppearance(monsterProfile(table, kind));
  return miniatureSprites(appearance, square);
}

type BoardOffer = HordeOffer & { readonly square: Square };

function squaresOf(table: Table, { intent, square }: BoardOffer): readonly Point[] {
  if (intent.type === "cutLights") return planOfRoom(table, intent.room).floor;
  return [intent.type === "jamDoor" ? edgeCentre(intent.door) : square];
}

function signOf({ intent, square, aim, facing }: BoardOffer, index: number): Sprite | undefined {
  if (intent.type === "spawn") return { art: spawnArt(index + 1), ...square };
  if (intent.type === "jamDoor") return { art: DOORWAY, ...edgeCentre(intent.door), scale: 1.5 };
  if (facing) return { art: ARROW, ...square, rotation: angleOf(facing) };
  if (aim) return { art: CROSSHAIR, ...square, alpha: 0.8 };
  return intent.type === "command" ? { art: DOORWAY, ...square, scale: 1.5 } : undefined;
}
