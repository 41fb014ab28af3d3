import type { LogLine } from "../../../engine/game.ts";
import { getOwn } from "../../../util/collections.ts";
import { pluralize } from "../../../util/text.ts";
import { roomName } from "../rules/board/rooms.ts";
import type { EventOf, GameEvent } from "../state/events.ts";
import type { Facing, Square } from "../state/geometry.ts";
import { isMonsterId, kindIn, nameOf } from "../state/ids.ts";
import { itemName } from "../state/inventory.ts";
import { roomAt } from "../state/layout.ts";
import { monsterProfile } from "../state/models.ts";
import type { Lurker, Table } from "../state/table.ts";

export const COMPASS: Record<Facing, string> = {
  N: "north",
  NE: "north-east",
  E: "east",
  SE: "south-east",
  S: "south",
  SW: "south-west",
  W: "west",
  NW: "north-west",
};

/** Names models and items for the log. */
export function wordsOf(table: Table) {
  const { content } = table;
  const isUnique = (kind: string) => getOwn(content.monsters, kind)?.isUnique;
  return {
    who: (id: string) =>
      isMonsterId(id) && isUnique(kindIn(id)) ? `the ${nameOf(table, id)}` : nameOf(table, id),
    /** A monster that is not on the board. Its kind may be a survivor's id too. */
    lurking({ kind }: Lurker) {
      const { name } = monsterProfile(table, kind);
      return isUnique(kind) ? `the ${name}` : name;
    },
    what: (id: string) => `the ${itemName(table, id).toLowerCase()}`,
    roomOf: (at: Square) => roomName(table, roomAt(table, at)),
    isSurvivor: (id: string) => !isMonsterId(id),
    /** "2 Zombies", "the Bio Weapon". */
    headCounts: (kinds: readonly string[]) =>
      [...new Set(kinds)].map((kind) => {
        const { name } = monsterProfile(table, kind);
        return isUnique(kind) ? `the ${name}` : pluralize(kinds.filter((each) => each === kind).length, name);
      }),
    content,
    table,
  };
}

export type Words = ReturnType<typeof wordsOf>;

export type Lines = {
  [Type in GameEvent["type"]]: (event: EventOf<Type>, words: Words) => LogLine | undefined;
};

export const silent = () => undefined;
