import { COMPASS } from "../../../../shared/games/horror/log/words.ts";
import { foresee } from "../../../../shared/games/horror/rules/actions.ts";
import { siteAt, siteCard } from "../../../../shared/games/horror/rules/survivors/sites.ts";
import { partsOf } from "../../../../shared/games/horror/rules/survivors/walking.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import {
  type DoorAction,
  type Intent,
  isHordeIntent,
  type WalkIntent,
} from "../../../../shared/games/horror/state/intents.ts";
import { itemName } from "../../../../shared/games/horror/state/inventory.ts";
import { modelOf, talentOf } from "../../../../shared/games/horror/state/models.ts";
import { survivorOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { Team } from "../../../board/game-view.ts";
import { placeOf } from "./labels.ts";

const DOOR_PLANS: Record<DoorAction, string> = {
  open: "About to open a door",
  close: "About to close a door",
  unlock: "About to unlock a door",
  block: "About to block a door",
  unblock: "About to unblock a door",
};

/** The plan that a survivor's player has shared for it, in words. `plans` are by seat. */
export function planOfSurvivor(
  table: Table,
  id: string,
  plans: Team<Horror>["plans"] | undefined,
): string | undefined {
  const { seat } = survivorOf(table, id);
  const intent = plans?.value.get(seat);
  if (!intent || isHordeIntent(intent) || intent.type === "resign" || intent.type === "handOver")
    return undefined;
  return intent.model === id ? planInWords(table, seat, intent) : undefined;
}

/** Rule 46: what a teammate is about to do, in words. The rules must allow the intent. */
function planInWords(table: Table, seat: number, intent: Intent | WalkIntent): string | undefined {
  const who = (id: string) => nameOf(table, id);
  const what = (id: string) => `the ${itemName(table, id).toLowerCase()}`;
  switch (intent.type) {
    case "walk":
      return intent.end
        ? planInWords(table, seat, { ...intent.end, model: intent.model })
        : goingTo(table, seat, intent.model, partsOf(intent));
    case "step":
    case "swap":
      return goingTo(table, seat, intent.model, [intent]);
    case "turn":
      return `About to face ${COMPASS[intent.facing]}`;
    case "door":
      return DOOR_PLANS[intent.action];
    case "shoot":
      return `About to shoot ${who(intent.target)}`;
    case "attack":
      return `About to attack ${who(intent.target)}`;
    case "lift":
      return `About to lift ${who(intent.target)}`;
    case "unjam":
      return `About to unjam ${what(intent.item)}`;
    case "reload":
      return `About to reload ${what(intent.item)}`;
    case "drop":
      return `About to drop ${what(intent.item)}`;
    case "use":
      return `About to use ${what(intent.item)}`;
    case "pickUp":
      return `About to pick up ${what(intent.item)}`;
    case "pass":
      return `About to pass ${what(intent.item)} to ${who(intent.target)}`;
    case "search":
      return "About to search";
    case "snapFire":
      return "About to set Snap Fire";
    case "talent":
      return `About to use a talent: ${talentOf(table, intent.model)?.name}`;
    case "work": {
      const site = siteAt(table, modelOf(table, intent.model));
      return site && `About to work on a task: ${siteCard(table, site.kind).task}`;
    }
    default:
      return undefined;
  }
}

function goingTo(table: Table, seat: number, id: string, moves: ReturnType<typeof partsOf>): string {
  const there = foresee(table, seat, moves).table.models[id];
  return there ? `About to go to ${placeOf(table, there)}` : "About to escape";
}
