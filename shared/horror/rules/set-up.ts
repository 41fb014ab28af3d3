import { must } from "../../collections.ts";
import { SIDES } from "../geometry.ts";
import { nextItemId } from "../inventory.ts";
import { survivorProfile } from "../models.ts";
import { FRONT_HALL } from "../packs.ts";
import { planOf } from "../plan.ts";
import type { HorrorPlay } from "../types.ts";
import { startRound } from "./rounds.ts";
import { lay } from "./tiles.ts";

/** Rule 1. The survivors stand back to back, each facing a door. */
export function setUp(play: HorrorPlay, lineups: string[][]): void {
  const hall = { card: FRONT_HALL, cell: { x: 0, y: 0 }, turns: 0 };
  lay(play, hall);

  const { starts } = planOf(play.table.content, hall);
  const party = lineups.flatMap((lineup, seat) => lineup.map((model) => ({ model, seat })));
  party.forEach(({ model, seat }, index) => {
    const at = must(starts[index], "starting square");
    play.emit({ type: "survivorPlaced", model, seat, at, facing: must(SIDES[index], "starting facing") });
    for (const kind of survivorProfile(play.table, model).startsWith) {
      play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, holder: model });
    }
  });
  startRound(play);
}
