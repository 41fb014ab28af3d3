import { mismatch } from "../../engine/audit.ts";
import type { Dice } from "../../engine/dice.ts";
import { RELICS } from "./content/cards.ts";
import { drawBoard } from "./rules/set-up.ts";
import type { EventOf, GameEvent } from "./state/events.ts";
import { rollLocation } from "./state/ring.ts";
import type { RelicPlace, Table } from "./state/table.ts";

export function audit(table: Table, event: GameEvent, dice: Dice): string | undefined {
  const rolled = (what: string, at: number) => mismatch(what, at, rollLocation(table.ring, dice));
  switch (event.type) {
    case "begun":
      return auditBoard(table, event, dice);
    case "deployed":
      return event.atRandom ? rolled("the location", event.at) : undefined;
    case "quakeAnnounced":
      return rolled("the safe location", event.safe);
    default:
      return undefined;
  }
}

function auditBoard({ content }: Table, event: EventOf<"begun">, dice: Dice): string | undefined {
  const due = drawBoard(content, event.teams.length, dice);
  const monster = event.units.find(({ role }) => role === "monster");
  return [
    mismatch("the turn order", event.order, due.order),
    monster && mismatch("the Monster's location", monster.at, due.lair),
    ...RELICS.map((relic) =>
      mismatch(`the place of the relic "${relic}"`, placeOf(event.relics[relic]), placeOf(due.relics[relic])),
    ),
  ].find(Boolean);
}

function placeOf(place: RelicPlace | undefined): string | number | undefined {
  return place?.holder ?? place?.at;
}
