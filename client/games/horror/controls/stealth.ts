import { isFloodlit, lightsUp } from "../../../../shared/games/horror/rules/board/light.ts";
import {
  hearersOf,
  screamersOf,
  sleepersTouching,
} from "../../../../shared/games/horror/rules/world/noise.ts";
import type { Square } from "../../../../shared/games/horror/state/geometry.ts";
import { nameOf } from "../../../../shared/games/horror/state/ids.ts";
import type { Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { formatList } from "../../../../shared/util/text.ts";
import { sentences } from "./offer.ts";

const namesOf = (table: Table, models: readonly Model[]) =>
  formatList(models.map(({ id }) => nameOf(table, id)));

/** Rule 57: what a survivor would set off by being done where it stands. */
export function stayingWarning(table: Table, survivor: Model): string | undefined {
  const sleepers = sleepersTouching(table, survivor);
  const screamers = screamersOf(table).filter(
    (each) => !isFloodlit(table, each) && lightsUp(table, survivor, each),
  );
  return sentences(
    sleepers.length > 0 && `Staying here wakes ${namesOf(table, sleepers)}.`,
    screamers.length > 0 && `Keeping the light there makes ${namesOf(table, screamers)} scream.`,
  );
}

/** Rule 57: whom an action that adds so much Dread would wake. */
export function noiseWarning(table: Table, at: Square, dread: number): string | undefined {
  const sleepers = dread > 0 ? hearersOf(table, at) : [];
  return sleepers.length > 0 ? `The noise wakes ${namesOf(table, sleepers)}.` : undefined;
}
