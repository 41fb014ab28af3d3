import { must } from "../../../util/collections.ts";
import { SIDES } from "../state/geometry.ts";
import { nextItemId } from "../state/inventory.ts";
import { survivorProfile } from "../state/models.ts";
import { planOf } from "../state/plan.ts";
import type { HorrorPlay } from "../types.ts";
import { startRound } from "./rounds.ts";
import { HORDE } from "./seats.ts";
import { lay } from "./tiles.ts";

/** Rule 1. The survivors stand back to back, each facing a door. */
export function setUp(play: HorrorPlay, lineups: string[][]): void {
  const { layout } = play.table.content.scenario;
  lay(play, ...layout);

  const { starts } = planOf(play.table.content, must(layout[0], "starting tile"));
  const party = lineups.flatMap((lineup, seat) => lineup.map((model) => ({ model, seat })));
  const horde = party.find(({ model }) => model === HORDE);
  if (horde) play.emit({ type: "hordeSeated", seat: horde.seat });
  party
    .filter((each) => each !== horde)
    .forEach(({ model, seat }, index) => {
      const at = must(starts[index], "starting square");
      play.emit({ type: "survivorPlaced", model, seat, at, facing: must(SIDES[index], "starting facing") });
      for (const kind of survivorProfile(play.table, model).startsWith) {
        play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, holder: model });
      }
    });
  startRound(play);
}
