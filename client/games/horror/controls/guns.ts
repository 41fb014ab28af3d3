import { signal } from "@preact/signals";
import { z } from "zod";
import type { Gun } from "../../../../shared/games/horror/content/cards.ts";
import { modelsInLine } from "../../../../shared/games/horror/rules/board/sight.ts";
import { expectedWounds, shotOdds } from "../../../../shared/games/horror/rules/survivors/odds.ts";
import { canHit } from "../../../../shared/games/horror/rules/survivors/shooting.ts";
import { distance } from "../../../../shared/games/horror/state/geometry.ts";
import { gunOf, itemsOf, shotsLeft } from "../../../../shared/games/horror/state/inventory.ts";
import { isMonster, monstersOf } from "../../../../shared/games/horror/state/models.ts";
import type { Item, Model, Table } from "../../../../shared/games/horror/state/table.ts";
import { minBy } from "../../../../shared/util/collections.ts";
import { readStorage, writeStorage } from "../../../platform/storage.ts";
import type { Actor } from "./offer.ts";

/** Older choices are forgotten, so that storage does not grow with every match. */
const MOST_STORED = 40;

const choicesValidator = z.array(z.object({ match: z.string(), holder: z.string(), gun: z.string() }));

type Choice = z.infer<typeof choicesValidator>[number];

/** The gun that this player prefers for each survivor of one match. */
export class GunChoices {
  readonly #match: string | undefined;
  readonly #guns = signal<Readonly<Record<string, string | undefined>>>({});

  /** With the code of a match, the choices outlast a reload. */
  constructor(match?: string) {
    this.#match = match;
    const stored = readChoices().filter((choice) => choice.match === match);
    this.#guns.value = Object.fromEntries(stored.map(({ holder, gun }) => [holder, gun]));
  }

  of(holder: string): string | undefined {
    return this.#guns.value[holder];
  }

  /** With no gun, the best is offered for each shot again. */
  choose(holder: string, gun: string | undefined): void {
    this.#guns.value = { ...this.#guns.peek(), [holder]: gun };
    const match = this.#match;
    if (match === undefined) return;
    const others = readChoices().filter((choice) => choice.match !== match || choice.holder !== holder);
    const choices = gun === undefined ? others : [...others, { match, holder, gun }];
    writeStorage("chosenGuns", JSON.stringify(choices.slice(-MOST_STORED)));
  }
}

function readChoices(): Choice[] {
  try {
    return choicesValidator.parse(JSON.parse(readStorage("chosenGuns") ?? "[]"));
  } catch {
    return [];
  }
}

/** Neither jammed nor empty. */
export function isReady(table: Table, gun: Item): boolean {
  return !gun.jammed && shotsLeft(table, gun) > 0;
}

/** The guns that a survivor carries, the best for a shot at this monster first. */
export function gunsForShot({ table, model }: Actor, target: Model): Item[] {
  const [struck = target] = modelsInLine(table, model, target);
  // With a survivor in the way, the best gun is the least harmful.
  const sign = isMonster(struck) ? 1 : -1;
  return rankGuns(table, model, (gun) =>
    canHit(table, model, gun, target) ? [1, sign * expectedWounds(table, gun, struck)] : [0, gun.range],
  );
}

/** Snap Fire has no target yet, so its guns are ranked for the nearest monster, which has to come closer. */
export function gunsForSnapFire({ table, model }: Actor): Item[] {
  const nearest = minBy(monstersOf(table), (monster) => distance(model, monster));
  return rankGuns(table, model, (gun) => [
    nearest ? expectedWounds(table, gun, nearest) : shotOdds(gun).hit,
    gun.range,
  ]);
}

/** The gun that the player chose, unless it cannot fire; or else the best. */
export function snapFireGun(actor: Actor, chosen: string | undefined): Item | undefined {
  const working = gunsForSnapFire(actor).filter((gun) => isReady(actor.table, gun));
  return working.find(({ id }) => id === chosen) ?? working[0];
}

/** The highest score comes first, and its second number breaks ties. Guns that cannot fire come last. */
function rankGuns(table: Table, holder: Model, scoreOf: (gun: Gun) => [number, number]): Item[] {
  return itemsOf(table, holder.id)
    .flatMap((item) => {
      const gun = gunOf(table, item);
      return gun ? { item, score: scoreOf(gun) } : [];
    })
    .toSorted(
      (a, b) =>
        Number(isReady(table, b.item)) - Number(isReady(table, a.item)) ||
        b.score[0] - a.score[0] ||
        b.score[1] - a.score[1],
    )
    .map(({ item }) => item);
}
