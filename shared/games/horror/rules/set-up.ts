import { must } from "../../../util/collections.ts";
import { type Facing, SIDES } from "../state/geometry.ts";
import { nextItemId } from "../state/inventory.ts";
import { survivorProfile } from "../state/models.ts";
import type { HorrorPlay } from "../types.ts";
import { planOfRoom } from "./board/rooms.ts";
import { HORDE } from "./mission/seats.ts";
import { advance } from "./rounds.ts";
import { lay } from "./survivors/tiles.ts";

const STARTING_FACINGS: readonly Facing[] = [...SIDES, "NE", "SW"];

/** Rule 1. The survivors stand back to back, and the first four each face a door. */
export function setUp(play: HorrorPlay, lineups: string[][]): void {
  lay(play, ...play.table.content.mission.map.layout);

  const { starts } = planOfRoom(play.table, 0);
  const party = lineups.flatMap((lineup, seat) => lineup.map((model) => ({ model, seat })));
  const horde = party.find(({ model }) => model === HORDE);
  if (horde) play.emit({ type: "hordeSeated", seat: horde.seat });
  party
    .filter((each) => each !== horde)
    .forEach(({ model, seat }, index) => {
      const [at, facing] = [must(starts[index], "starting square"), must(STARTING_FACINGS[index], "facing")];
      play.emit({ type: "survivorPlaced", model, seat, at, facing });
      for (const kind of survivorProfile(play.table, model).startsWith) {
        play.emit({ type: "itemPlaced", item: nextItemId(play.table, kind), kind, holder: model });
      }
    });
  advance(play, true, { isSetUp: true });
}
