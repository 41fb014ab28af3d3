import { trackOf } from "../../../../shared/games/horror/rules/world/dread.ts";
import { nearest } from "../../../../shared/games/horror/state/geometry.ts";
import {
  isDown,
  monsterProfile,
  monstersOf,
  profileOf,
  survivorsOf,
} from "../../../../shared/games/horror/state/models.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { isBoss } from "../art/theme.ts";

/** What the background sound follows. It comes only from what the board and the Dread track show. */
export interface Mood {
  /** From 0 to 1. */
  readonly tension: number;
  readonly hasHeartbeat: boolean;
}

const HEARTBEAT_TENSION = 0.75;
/** Without Dread, each monster within this many squares of a survivor adds this much tension. */
const CLOSE = { squares: 4, tension: 0.15 };

export function moodOf(table: Table): Mood {
  const track = trackOf(table);
  const tension = Math.min(1, track ? table.dread / track.overrunAt : tensionWithoutDread(table));
  const isStalked = [...monstersOf(table), ...table.lurkers.filter(({ hasFallen }) => !hasFallen)]
    .map(({ kind }) => monsterProfile(table, kind))
    .some(isBoss);
  return {
    tension,
    hasHeartbeat: tension >= HEARTBEAT_TENSION || isStalked || survivorsOf(table).some(isDown),
  };
}

/** Half of it comes from the worst hurt survivor, and the rest from the monsters that are close. */
function tensionWithoutDread(table: Table): number {
  const survivors = survivorsOf(table);
  const hurt = Math.max(0, ...survivors.map((model) => model.wounds / profileOf(table, model).wounds));
  const close = monstersOf(table).filter((monster) => nearest(monster, survivors) <= CLOSE.squares);
  return hurt / 2 + close.length * CLOSE.tension;
}
