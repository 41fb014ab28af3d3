import { horror } from "../../../../shared/games/horror/game.ts";
import type { EventOf, GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { isMonsterId, kindIn, nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemCard, itemName } from "../../../../shared/games/horror/state/inventory.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { capitalised } from "../../../../shared/util/text.ts";
import type { Logged, TurningPoint } from "../../../board/story/story.ts";
import { isPrize } from "../art/tokens.ts";

import type { Fate } from "../controls/goals.ts";

export interface Credit {
  readonly seat: number;
  readonly kills: number;
}

/** The seats that have played a survivor, in order, each with the kills that it made. */
export function creditsOf(survivor: string, events: readonly GameEvent[]): Credit[] {
  const kills = new Map<number, number>();
  let player: number | undefined;
  for (const event of events) {
    const isSeating =
      event.type === "survivorPlaced" || event.type === "survivorJoined" || event.type === "takenOver";
    if (isSeating && event.model === survivor) {
      player = event.seat;
      kills.set(player, kills.get(player) ?? 0);
    }
    const isKill = event.type === "died" && event.killer === survivor && isMonsterId(event.model);
    if (isKill && player !== undefined) kills.set(player, (kills.get(player) ?? 0) + 1);
  }
  return [...kills].map(([seat, kills]) => ({ seat, kills }));
}

/** Events that are turning points whenever they happen, and that the log's own line tells well. */
const AS_LOGGED = new Set<GameEvent["type"]>([
  "objectiveAdded",
  "objectiveMet",
  "collapsed",
  "survivorJoined",
  "lifted",
  "stalkerDestroyed",
  "escaped",
  "abandoned",
  "timeRanOut",
  "matchEnded",
]);

const good = (text: string): Fate => ({ text, tone: "good" });
const bad = (text: string): Fate => ({ text, tone: "bad" });

/** The turning points of a match, from all of its events. */
export function recapOf(table: Table, events: readonly Logged<GameEvent>[]): TurningPoint[] {
  const { monsters, mission } = table.content;
  const isUnique = (id: string) => isMonsterId(id) && monsters[kindIn(id)]?.isUnique === true;
  const who = (id: string) => `${isUnique(id) ? "the " : ""}${nameOf(table, id)}`;
  const what = (item: string) => itemName(table, item).toLowerCase();
  const asLogged = (event: GameEvent): Fate | undefined => {
    const line = horror.describe(event, table);
    return line && (line.tone === "bad" ? bad : good)(line.text);
  };
  const told = new Set<string>();
  const once = (subject: string, fate: Fate) => {
    if (told.has(subject)) return undefined;
    told.add(subject);
    return fate;
  };

  function tellDeath({ model, killer }: EventOf<"died">): Fate | undefined {
    if (isMonsterId(model)) {
      if (killer === undefined) return undefined;
      return isUnique(model)
        ? good(`${who(killer)} brings down ${who(model)}.`)
        : once("first blood", good(`${who(killer)} draws first blood: ${who(model)}.`));
    }
    if (killer === undefined) return bad(`${who(model)} dies.`);
    return bad(
      isMonsterId(killer)
        ? `${who(model)} falls to ${who(killer)}.`
        : `${who(model)} is killed by a stray shot from ${who(killer)}.`,
    );
  }

  function tell(event: GameEvent): Fate | undefined {
    switch (event.type) {
      case "tileDrawn":
        return mission.map.pack?.landmarks.some(({ tile }) => tile === event.tile.card)
          ? good(`${who(event.model)} finds the ${cardOf(table.content, event.tile.card).name}.`)
          : undefined;
      case "pickedUp": {
        const kind = kindIn(event.item);
        // An objective to take it has a line of its own.
        const isObjective = mission.objectives.some((each) => each.type === "take" && each.item === kind);
        return isPrize(itemCard(table, kind)) && !isObjective
          ? once(event.item, good(`${who(event.model)} takes the ${what(event.item)}.`))
          : undefined;
      }
      case "spawned":
        return isUnique(event.model) ? once(event.kind, bad(`${who(event.model)} wakes.`)) : undefined;
      case "stalkerFell":
        return good(`${who(event.killer)} brings down ${who(event.model)}, for now.`);
      case "unjamTried":
        return event.outcome === "broken"
          ? bad(`${who(event.model)}'s ${what(event.item)} breaks.`)
          : undefined;
      case "wentDown":
        return bad(`${who(event.model)} goes down.`);
      case "died":
        return tellDeath(event);
      case "doorWorked":
        return event.action === "unlock" ? asLogged(event) : undefined;
      default:
        return AS_LOGGED.has(event.type) ? asLogged(event) : undefined;
    }
  }

  let round = 1;
  return events.flatMap((event) => {
    if (event.type === "roundStarted") round = event.round;
    const fate = tell(event);
    return fate
      ? { ...fate, text: capitalised(fate.text), when: `Round ${round}`, version: event.version }
      : [];
  });
}
