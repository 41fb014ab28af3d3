import type { Bots } from "../../../engine/bot.ts";
import { getOwn } from "../../../util/collections.ts";
import { horror } from "../game.ts";
import { joinWalks } from "../rules/survivors/walking.ts";
import type { GameEvent } from "../state/events.ts";
import type { Table } from "../state/table.ts";
import type { Horror } from "../types.ts";
import { survivorBot } from "./survivor.ts";
import { CAREFUL, RUSHING, WAITING } from "./weights.ts";

export const horrorBots: Bots<Horror> = {
  game: horror,
  byName: { normal: survivorBot(CAREFUL), waiter: survivorBot(WAITING), rusher: survivorBot(RUSHING) },
  condense: joinWalks,
  defaultSeats: 3,
  optionsFor: () => ({}),
  winsOf: ({ winner }) => ({ survivors: winner === "survivors", horde: winner === "horde" }),
  roundsOf: ({ round }) => round,
  tagsOf,
};

/** Tags for a simulation's statistics: rare rules, and signs of good play. */
function tagsOf(events: readonly GameEvent[], { content }: Table): string[] {
  return events.flatMap((event): string[] => {
    switch (event.type) {
      case "shot":
        return trueKeys({
          jam: event.outcome === "jam",
          "Snap Fire shot": event.snapFire,
          "shot at a friend": getOwn(content.survivors, event.target) !== undefined,
        });
      case "fought":
        return trueKeys({ "rear attack": event.rear });
      case "encountered":
        return trueKeys({ Bioterror: event.bioterror });
      case "doorWorked":
        return trueKeys({
          "door closed": event.action === "close",
          "door blocked": event.action === "block",
        });
      case "used":
        return trueKeys({ healing: event.healed > 0, adrenaline: event.gainedAp > 0 });
      case "searched":
        return ["search"];
      case "passed":
        return ["item passed"];
      case "unjamTried":
        return ["unjamming"];
      default:
        return [];
    }
  });
}

function trueKeys(flags: Record<string, boolean>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}
