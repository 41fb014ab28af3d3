import { horror } from "../../../../shared/games/horror/game.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { itemName } from "../../../../shared/games/horror/state/inventory.ts";
import { isMonsterId, nameOf } from "../../../../shared/games/horror/state/models.ts";
import { cardOf } from "../../../../shared/games/horror/state/plan.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { capitalised } from "../../../../shared/util/text.ts";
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
    if ((event.type === "survivorPlaced" || event.type === "takenOver") && event.model === survivor) {
      player = event.seat;
      kills.set(player, kills.get(player) ?? 0);
    }
    const isKill = event.type === "died" && event.killer === survivor && isMonsterId(event.model);
    if (isKill && player !== undefined) kills.set(player, (kills.get(player) ?? 0) + 1);
  }
  return [...kills].map(([seat, kills]) => ({ seat, kills }));
}

export interface Highlight extends Fate {
  readonly round: number;
}

/** The turning points of a match, from all of its events. */
export function recapOf(table: Table, events: readonly GameEvent[]): Highlight[] {
  const firstKill = events.find((event) => event.type === "died" && isMonsterId(event.model));
  const keyTaken = events.find((event) => event.type === "pickedUp" && event.item.startsWith("keyCard"));
  const who = (id: string) => `${id.startsWith("bioWeapon") ? "the " : ""}${nameOf(table, id)}`;
  const good = (text: string): Fate => ({ text, tone: "good" });
  const bad = (text: string): Fate => ({ text, tone: "bad" });
  const asLogged = (event: GameEvent): Fate | undefined => {
    const line = horror.describe(event, table);
    return line && (line.tone === "bad" ? bad : good)(line.text);
  };

  function tell(event: GameEvent): Fate | undefined {
    switch (event.type) {
      case "tileDrawn":
        return table.content.mission.map.pack?.landmarks.some(({ tile }) => tile === event.tile.card)
          ? good(`${who(event.model)} finds the ${cardOf(table.content, event.tile.card).name}.`)
          : undefined;
      case "pickedUp":
        return event === keyTaken ? good(`${who(event.model)} takes the key card.`) : undefined;
      case "spawned":
        return event.kind === "bioWeapon" ? bad("The Bio Weapon wakes.") : undefined;
      case "unjamTried":
        return event.outcome === "broken"
          ? bad(`${who(event.model)}'s ${itemName(table, event.item).toLowerCase()} breaks.`)
          : undefined;
      case "died":
        if (event.killer === undefined) return asLogged(event);
        if (!isMonsterId(event.model)) {
          const [victim, killer] = [who(event.model), who(event.killer)];
          return bad(
            isMonsterId(event.killer)
              ? `${victim} falls to ${killer}.`
              : `${victim} is killed by a stray shot from ${killer}.`,
          );
        }
        if (event.model.startsWith("bioWeapon"))
          return good(`${who(event.killer)} brings down the Bio Weapon.`);
        return event === firstKill
          ? good(`${who(event.killer)} draws first blood: ${who(event.model)}.`)
          : undefined;
      case "doorWorked":
        return event.action === "unlock" ? asLogged(event) : undefined;
      case "escaped":
      case "abandoned":
      case "matchEnded":
        return asLogged(event);
      default:
        return undefined;
    }
  }

  let round = 1;
  return events.flatMap((event) => {
    if (event.type === "roundStarted") round = event.round;
    const told = tell(event);
    return told ? { ...told, text: capitalised(told.text), round } : [];
  });
}
