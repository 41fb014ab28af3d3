import type { Bots } from "../../../engine/bot.ts";
import { hive } from "../game.ts";
import type { GameEvent } from "../state/events.ts";
import type { Table } from "../state/table.ts";
import { isCharacter, teamOf, unitOf } from "../state/units.ts";
import type { Hive } from "../types.ts";
import { easy, greedy, hard, normal } from "./levels.ts";

export const hiveBots: Bots<Hive> = {
  game: hive,
  byName: { easy, normal, hard, greedy },
  defaultSeats: 2,
  optionsFor: (teams) => ({ teams }),
  winsOf: ({ teams, ending }) => Object.fromEntries(teams.map((_, seat) => [seat, ending?.winner === seat])),
  roundsOf: ({ day }) => day,
  tagsOf: (events, table) => events.flatMap((event) => tagsIn(event, table) ?? []),
};

function tagsIn(event: GameEvent, table: Table): string | string[] | undefined {
  switch (event.type) {
    case "acted":
      if (event.use.length > 1) return "stack";
      return event.use.some((form) => form.startsWith("medic")) ? "treatment" : undefined;
    case "ordered":
      return "order";
    case "promoted":
      return "promotion";
    case "relicMoved":
      return `Relic ${event.how}`;
    case "deployed":
      return teamOf(table, event.team).infiltrates ? "Infiltration" : undefined;
    case "quakeAnnounced":
      return "quake";
    case "hit":
      if (event.by === undefined) return undefined;
      if (!isCharacter(unitOf(table, event.by))) return "Monster strikes";
      return unitOf(table, event.by).role === "npc" ? "NPC Attack" : undefined;
    case "died":
      return isCharacter(unitOf(table, event.unit)) ? undefined : "Monster killed";
    case "matchEnded":
      return [
        ...(event.reason === "dayLimit" ? ["day limit"] : []),
        ...(event.winner === undefined ? ["draw"] : []),
        ...(event.winner === table.order[0] ? ["first to move wins"] : []),
      ];
    default:
      return undefined;
  }
}
