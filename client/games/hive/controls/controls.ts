import { batch, computed, signal } from "@preact/signals";
import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { check } from "../../../../shared/games/hive/rules/actions.ts";
import { dangerTo } from "../../../../shared/games/hive/rules/threats.ts";
import { seatsToAct } from "../../../../shared/games/hive/rules/turns.ts";
import { checkActor } from "../../../../shared/games/hive/rules/unit-actions.ts";
import type { Intent } from "../../../../shared/games/hive/state/intents.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { findUnit, unitsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Hive } from "../../../../shared/games/hive/types.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import type { Spot } from "../stage.ts";
import {
  type Actor,
  type Aim,
  aimKey,
  aimOf,
  type Command,
  type CommandGroup,
  commandGroupsOf,
  type Verb,
} from "./commands.ts";
import { dangerAfter } from "./danger.ts";
import { bestDraftOf, type Draft, draftOf, fieldsOf, withRetreatTo } from "./draft.ts";
import { refusalAt, refusalsOf } from "./guidance.ts";
import { offerOf } from "./offer.ts";

export interface ControlsProps {
  readonly controls: Controls;
}

/** One player's input state (hover, selection, pending choice) and its actions. It uses no canvas or DOM. */
export class Controls {
  readonly session: BoardSession<Hive>;

  /** Whether an intent is on its way to the room. */
  readonly sending = signal(false);
  /** Why the last thing tried was not done. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly spot = signal<Spot | undefined>(undefined);

  readonly #chosen = signal<string | undefined>(undefined);
  readonly #inspected = signal<string | undefined>(undefined);
  readonly #drafted = signal<Command | undefined>(undefined);

  /** Undefined for a spectator. Its unit is the one chosen, or else the first that can act. */
  readonly actor = computed((): Actor | undefined => {
    const [table, seat] = [this.session.table.value, this.session.mySeat.value];
    if (seat === undefined) return undefined;
    const units = selectableUnits(table, seat);
    return { table, seat, unit: units.find(({ id }) => id === this.#chosen.value) ?? units[0] };
  });

  /** Undefined while the match is paused. */
  readonly #activeActor = computed(() => (this.session.paused?.value ? undefined : this.actor.value));

  readonly groups = computed(() => (this.#activeActor.value ? commandGroupsOf(this.#activeActor.value) : []));

  /** Whether the match is waiting for this player. */
  readonly acting = computed(() => {
    const actor = this.#activeActor.value;
    return actor !== undefined && seatsToAct(actor.table).includes(actor.seat);
  });

  /** The unit that the player has picked to look at. */
  readonly inspected = computed(() => findUnit(this.session.table.value, this.#inspected.value ?? ""));

  /** The unit whose card is shown. */
  readonly selected = computed(() => this.inspected.value ?? this.actor.value?.unit);

  /** Recomputed for each table, because at the daily pace others act while a draft is open. */
  readonly draft = computed((): Draft | undefined => {
    const [actor, command] = [this.actor.value, this.#drafted.value];
    if (!actor || !command || check(actor.table, actor.seat, command)) return undefined;
    // A new day can make another unit active.
    if ("unit" in command && command.type !== "provoke" && command.unit !== actor.unit?.id) return undefined;
    const group = this.#groupFor(aimOf(command));
    return group && { group, offer: offerOf(actor, command) };
  });

  readonly fields = computed(() => {
    const [actor, draft] = [this.actor.value, this.draft.value];
    return actor && draft ? fieldsOf(actor, draft, this.groups.value) : [];
  });

  /** What a tap on the spot would draft. */
  readonly pointed = computed(() => this.spot.value && this.draftAt(this.spot.value));

  /** What the board previews. */
  readonly offer = computed(() => (this.draft.value ?? this.pointed.value)?.offer);

  /** What the board marks: the danger where a previewed Move ends, or else to the unit that is pointed at or picked. */
  readonly danger = computed(() => {
    const offer = this.offer.value;
    if (offer) return aimOf(offer.command).verb === "move" ? dangerAfter(offer) : undefined;
    return dangerTo(this.session.table.value, this.spot.value?.unit ?? this.inspected.value?.id);
  });

  constructor(session: BoardSession<Hive>) {
    this.session = session;
  }

  /** What a tap on a spot means. Where a tap would confirm the present draft, it is that very draft. */
  draftAt(spot: Spot): Draft | undefined {
    const [actor, draft] = [this.actor.value, this.draft.value];
    if (!actor) return undefined;
    const district = spot.unit === undefined && !spot.relic ? spot.at : undefined;
    const retreat = draft && district !== undefined && withRetreatTo(actor, draft, district);
    if (retreat) return retreat;
    const group = this.#groupAt(spot);
    return group && (group === draft?.group ? draft : draftOf(actor, group));
  }

  point(spot: Spot | undefined): void {
    if (!this.isPointingAt(spot)) this.spot.value = spot;
  }

  isPointingAt(spot: Spot | undefined): boolean {
    return JSON.stringify(spot) === JSON.stringify(this.spot.value);
  }

  /** A first tap drafts and a second does it. One is enough where hovering has shown all there is to know. */
  tap(spot: Spot | undefined, hovered: boolean): void {
    const [actor, draft, next] = [this.#activeActor.value, this.draft.value, spot && this.draftAt(spot)];
    if (next) {
      const isImmediate = hovered && !draft && isPlain(next) && !this.#showsAnotherOfMine();
      if (next === draft || isImmediate) void this.send(next.offer.command);
      else this.propose(next);
      return;
    }
    this.select(spot?.unit);
    // Off turn, a tap on a unit only asks for its card.
    const isLooking = spot?.unit !== undefined && (!this.acting.value || this.#isMine(spot.unit));
    if (actor && spot && !draft && !isLooking) this.refusal.value = refusalAt(actor, spot);
  }

  /** Shows a unit's card, and makes it the active unit if it is the player's own. */
  select(id: string | undefined): void {
    const actor = this.actor.value;
    batch(() => {
      this.propose(undefined);
      this.inspect(id);
      if (!actor || id === undefined || !this.#isMine(id)) return;
      this.#chosen.value = id;
      if (this.acting.value && actor.table.day > 0)
        this.refusal.value = checkActor(actor.table, actor.seat, findUnit(actor.table, id));
    });
  }

  /** Drops a draft and the last refusal or, if there is no draft, the unit that was picked to look at. */
  cancel(): void {
    if (this.draft.value) this.propose(undefined);
    else this.select(undefined);
  }

  /** Activates the player's next unit that can act. */
  selectNext(): void {
    const actor = this.actor.value;
    if (!actor) return;
    const units = selectableUnits(actor.table, actor.seat);
    this.select(units[(units.findIndex(({ id }) => id === actor.unit?.id) + 1) % units.length]?.id);
  }

  inspect(id: string | undefined): void {
    this.#inspected.value = id;
  }

  /** Drafts the strongest use of a verb, or says why it has none. */
  begin(verb: Verb): void {
    const actor = this.#activeActor.value;
    if (!actor) return;
    const draft = bestDraftOf(
      actor,
      this.groups.value.filter(({ aim }) => aim.verb === verb),
    );
    this.propose(draft);
    if (!draft) this.refusal.value = refusalsOf(actor)[verb];
  }

  propose(draft: Draft | undefined): void {
    batch(() => {
      this.#drafted.value = draft?.offer.command;
      this.refusal.value = undefined;
    });
  }

  async send(intent: Intent): Promise<void> {
    // A second intent would have been worked out from a table that is about to change.
    if (this.sending.value) return;
    batch(() => {
      this.sending.value = true;
      this.spot.value = undefined;
      this.select(undefined);
    });
    try {
      await this.session.send(intent);
    } finally {
      this.sending.value = false;
    }
  }

  /** Clears the last refusal, and the draft if it is no longer legal. */
  onTableChange(): void {
    this.propose(this.draft.peek());
  }

  #isMine(id: string | undefined): boolean {
    const actor = this.actor.value;
    return actor !== undefined && findUnit(actor.table, id ?? "")?.team === actor.seat;
  }

  /** True if the card shows one of the player's units while a click would move another. */
  #showsAnotherOfMine(): boolean {
    const shown = this.selected.value;
    return this.#isMine(shown?.id) && shown !== this.actor.value?.unit;
  }

  #groupFor(aim: Aim): CommandGroup | undefined {
    return this.groups.value.find((group) => aimKey(group.aim) === aimKey(aim));
  }

  /** A tap on a teammate selects it, so it is a target only for a verb that is drafted already. */
  #groupAt({ at, unit, relic }: Spot): CommandGroup | undefined {
    if (relic) return this.#groupFor({ verb: "take", relic });
    if (unit === undefined)
      return this.#groupFor({ verb: "deploy", at }) ?? this.#groupFor({ verb: "move", at });
    const verb = this.draft.value?.group.aim.verb;
    const drafted = verb && this.#groupFor({ verb, target: unit });
    if (drafted || this.#isMine(unit)) return drafted;
    return this.#groupFor({ verb: "attack", target: unit });
  }
}

/** The units under an order, or else those that can act, or else all of the team. */
function selectableUnits(table: Table, seat: number): Unit[] {
  const units = unitsOf(table, seat);
  const ready = units.filter((unit) => !checkActor(table, seat, unit));
  const due = table.turn === seat ? ready.filter(({ id }) => table.ordered.includes(id)) : [];
  return [due, ready, units].find(({ length }) => length > 0) ?? [];
}

/** Whether it has no variants and no warnings, and so needs no confirmation. An Attack always needs one. */
function isPlain({ group, offer }: Draft): boolean {
  return group.commands.length === 1 && group.aim.verb !== "attack" && offer.warnings.length === 0;
}
