import type { ItemCard } from "../../../../shared/games/horror/content/cards.ts";
import type { Effect } from "../../../../shared/games/horror/content/effects.ts";
import { effectsIn } from "../../../../shared/games/horror/content/effects.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import { itemCard } from "../../../../shared/games/horror/state/inventory.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { isPrize } from "../art/tokens.ts";
import { describeItem } from "./items.ts";

/** A card that has just been turned over. */
export interface TurnedCard {
  readonly kind: "find" | "prize" | "event";
  /** The words along its top. */
  readonly heading: string;
  readonly name: string;
  readonly text: string;
  /** An item is pictured by its look, and an event by what it does. */
  readonly picture: ItemCard | Effect["type"];
  /** A word on what became of it. */
  readonly note?: string;
  /** Whether it is somebody else's find. */
  readonly isQuiet: boolean;
}

/** The card that an event turns over, as one seat sees it. Of what is picked up, only a prize has one. */
export function turnedCardOf(event: GameEvent, table: Table, seat?: number): TurnedCard | undefined {
  if (event.type === "eventTurned") return eventCard(table, event.card);
  if (event.type !== "searched" && event.type !== "pickedUp") return undefined;
  const kind = event.type === "searched" ? event.kind : table.items[event.item]?.kind;
  const card = kind === undefined ? undefined : itemCard(table, kind);
  if (!card || (event.type === "pickedUp" && !isPrize(card))) return undefined;
  const finder = nameOf(table, event.model);
  return {
    kind: isPrize(card) ? "prize" : "find",
    heading: event.type === "searched" ? `${finder} finds` : `${finder} takes`,
    name: card.name,
    text: describeItem(card),
    picture: card,
    note: event.type === "searched" && !event.kept ? "No room: it lies on the floor." : undefined,
    isQuiet: seat === undefined || seatOf(table, event.model) !== seat,
  };
}

/** What an event is pictured by. */
export function mainEffectOf(effects: readonly Effect[]): Effect["type"] {
  return effectsIn(effects).find(({ type }) => type !== "say")?.type ?? "say";
}

function eventCard({ content }: Table, id: string): TurnedCard | undefined {
  const card = content.events[id];
  if (!card) return undefined;
  const picture = mainEffectOf(card.effects);
  return { kind: "event", heading: "Event", name: card.name, text: card.text, picture, isQuiet: false };
}
