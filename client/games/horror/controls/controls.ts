import { batch, computed, signal } from "@preact/signals";
import type { BoardClip } from "../../../../shared/engine/animation.ts";
import type { Refusal } from "../../../../shared/engine/refusal.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { legalTurns } from "../../../../shared/games/horror/rules/board/laying.ts";
import { actingOf } from "../../../../shared/games/horror/rules/turns.ts";
import { apOf, isActing } from "../../../../shared/games/horror/state/ap.ts";
import type { GameEvent } from "../../../../shared/games/horror/state/events.ts";
import { sameSquare } from "../../../../shared/games/horror/state/geometry.ts";
import { heldItem } from "../../../../shared/games/horror/state/inventory.ts";
import { cellOf } from "../../../../shared/games/horror/state/layout.ts";
import { modelAt, monstersOf, survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import { seatOf } from "../../../../shared/games/horror/state/party.ts";
import type { Table, Tile } from "../../../../shared/games/horror/state/table.ts";
import type { Horror } from "../../../../shared/games/horror/types.ts";
import type { BoardSession } from "../../../board/game-view.ts";
import { type Spot, spotKey } from "../layout.ts";
import { snapFireOffer } from "./combat.ts";
import { GunChoices, snapFireGun } from "./guns.ts";
import { hordeActorOf, hordeOfferAt } from "./horde.ts";
import type { HordeTool } from "./horde-threat.ts";
import { endTurnOffer, offerAt } from "./menus.ts";
import { turnRefusal } from "./moves.ts";
import { actorOf, actorsOf, isSameOffer, type Offer, tileToLay } from "./offer.ts";
import { talentOffers } from "./talents.ts";

export interface ControlsProps {
  readonly controls: Controls;
}

/** One player's input state (hover, selection, pending choice) and its actions. It uses no canvas or DOM. */
export class Controls {
  readonly session: BoardSession<Horror>;

  readonly spot = signal<Spot | undefined>(undefined);
  /** The offer of the hovered or focused button. */
  readonly highlighted = signal<Offer | undefined>(undefined);
  /** Whether an offer is on its way to the room. */
  readonly sending = signal(false);
  readonly turning = signal(false);
  /** Whether a square is being picked for the survivor's talent. */
  readonly aiming = signal(false);
  readonly showsHordeReach = signal(false);
  /** Whether the board is shown as text, which has its own buttons and nothing to point at. */
  readonly asText = signal(false);
  /** The item whose actions are shown on the card. */
  readonly openedItem = signal<string | undefined>(undefined);
  /** Why the last thing tried was not done. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  /** Set while the player wants to read the selected model's card. Each request is a new object. */
  readonly cardRequest = signal<object | undefined>(undefined);

  /** The clip that the board is playing. */
  readonly clip = signal<BoardClip<Horror> | undefined>(undefined);

  readonly #inspected = signal<string | undefined>(undefined);
  /** The survivor that the player picked to act with, of several that can. */
  readonly #chosen = signal<string | undefined>(undefined);
  /** What the first of two taps showed. */
  readonly #tapped = signal<Offer | undefined>(undefined);
  /** The label of the tool that the Horde's player has taken up. */
  readonly #hordeTool = signal<string | undefined>(undefined);
  readonly #guns: GunChoices;
  readonly #tileRotation = signal(0);

  /** Undefined for a spectator, and while the match is paused. */
  readonly activeSeat = computed(() => (this.session.paused?.value ? undefined : this.session.mySeat.value));
  readonly actors = computed(() => actorsOf(this.session.table.value, this.activeSeat.value));
  readonly actor = computed(() =>
    actorOf(this.session.table.value, this.activeSeat.value, this.#chosen.value),
  );
  /** The one after it, if this player has several that can act. */
  readonly nextActor = computed(() => {
    const actors = this.actors.value;
    const place = actors.findIndex(({ model }) => model.id === this.actor.value?.model.id);
    return actors.length > 1 ? actors[(place + 1) % actors.length] : undefined;
  });
  readonly hordeActor = computed(() =>
    hordeActorOf(this.session.table.value, this.activeSeat.value, this.#hordeTool.value),
  );
  /** Whether the match is waiting for this player. */
  readonly acting = computed(() => (this.actor.value ?? this.hordeActor.value) !== undefined);

  /** Whether the board has yet to finish showing a Horde's turn that is over. */
  readonly isBehind = computed(() => {
    const shown = this.asText.value ? undefined : this.clip.value?.before;
    return (
      shown !== undefined && shown.round < this.session.table.value.round && monstersOf(shown).length > 0
    );
  });

  /** The survivor whose last actions the board is still showing, before it comes to the Horde's turn. */
  readonly lateMover = computed(() => {
    const clip = this.isBehind.value ? this.clip.value : undefined;
    if (!clip || clip.after.round !== clip.before.round) return undefined;
    const acting = actingOf(clip.after);
    return acting.find(({ id }) => involves(clip.events, id)) ?? acting[0];
  });

  /** Whether a clip is playing that previews cannot be drawn over. A teammate's, under rule 46, is not one. */
  readonly isWatching = computed(() => {
    const [clip, actor] = [this.clip.value, this.actor.value];
    if (!clip || !actor?.table.content.rules.actTogether) return clip !== undefined;
    return this.isBehind.value || involves(clip.events, actor.model.id);
  });

  /**
   * The actor, for buttons and keys. A phase begins with no input from this player, so they wait until it is
   * shown: a late press of Done would otherwise cost a round.
   */
  readonly shownActor = computed(() => {
    const actor = this.actor.value;
    return actor?.table.content.rules.actTogether && this.isBehind.value ? undefined : actor;
  });

  /** What this player is about to do, for teammates to see. */
  readonly plan = computed(() => {
    if (!this.shownActor.value?.table.content.rules.actTogether || this.sending.value) return undefined;
    const offer = this.highlighted.value ?? this.pointed.value;
    return offer?.refusal ? undefined : offer?.intent;
  });

  /** The model whose turn it is. While the survivors act together, one of this player's, or else one that acts. */
  readonly mover = computed(() => {
    const table = this.session.table.value;
    if (table.turn || table.winner) return table.models[table.turn?.model ?? ""];
    const seat = this.session.mySeat.value;
    const survivors = survivorsOf(table).filter(({ id }) => id in table.phase);
    const mine = survivors.filter(({ id }) => seatOf(table, id) === seat);
    const own = this.actor.value?.model ?? mine.find(({ id }) => id === this.#chosen.value) ?? mine[0];
    return own ?? survivors.find(({ id }) => isActing(table, id)) ?? survivors[0];
  });

  /** The model whose card and line of sight are shown. */
  readonly selected = computed(() => {
    const { models } = this.session.table.value;
    return models[this.#inspected.value ?? ""] ?? this.mover.value;
  });

  readonly pointed = computed(() => {
    const [actor, hordeActor, spot] = [this.actor.value, this.hordeActor.value, this.spot.value];
    if (hordeActor) return spot && hordeOfferAt(hordeActor, spot);
    const [turning, aiming] = [this.turning.value, this.aiming.value];
    return actor && spot && offerAt(actor, spot, { gun: this.chosenGun(actor.model.id), turning, aiming });
  });

  /** Whether the spot was tapped, still offers what that tap showed, and waits for a second tap. */
  readonly armed = computed(() => {
    const tapped = this.#tapped.value;
    const offer = tapped && this.pointed.value;
    return tapped !== undefined && offer !== undefined && isSameOffer(tapped, offer);
  });

  /** While a talent is being aimed, its offer for each square. */
  readonly aimOffers = computed(() => {
    const actor = this.actor.value;
    return actor && this.aiming.value ? talentOffers(actor).filter(({ square }) => square) : [];
  });

  readonly snapFire = computed(() => {
    const actor = this.actor.value;
    const gun = actor && snapFireGun(actor, this.chosenGun(actor.model.id));
    return actor && gun && snapFireOffer(actor, gun);
  });

  readonly tileChoices = computed(() => {
    const table = this.session.table.value;
    return table.drawn ? legalTurns(table, table.drawn) : [];
  });

  /** The drawn tile, as this player has turned it. */
  readonly floatingTile = computed((): Tile | undefined => {
    const { drawn } = this.session.table.value;
    const choices = this.tileChoices.value;
    const turns = choices[this.#tileRotation.value % choices.length];
    return drawn && turns !== undefined ? { card: drawn.card, cell: drawn.cell, turns } : undefined;
  });

  /** `code` is the match's, under which choices are stored. A lesson has none. */
  constructor(session: BoardSession<Horror>, code?: string) {
    this.session = session;
    this.#guns = new GunChoices(code);
  }

  /** Clears the input state that the change has made stale. What a teammate does leaves it alone. */
  onTableChange(before: Table, after: Table): void {
    const mover = this.mover.peek()?.id;
    batch(() => {
      if (!this.#isStillGood(this.highlighted.value, after)) this.highlighted.value = undefined;
      if (before.drawn?.card !== after.drawn?.card) this.#tileRotation.value = 0;
      if (this.aiming.value && !this.#canAim(after)) this.aiming.value = false;
      const isPhase = !before.turn && !after.turn && !before.hordeTurn;
      if (isPhase && situationOf(before, mover) === situationOf(after, mover)) return;
      this.highlighted.value = undefined;
      this.refusal.value = undefined;
      this.#stopPicking();
      if (this.#tapped.value || this.spot.value?.door) this.point(undefined);
      if (before.round !== after.round) this.#chosen.value = undefined;
      if (before.turn?.model !== after.turn?.model || before.round !== after.round) this.cancel();
    });
  }

  /** Drops every choice that is half made. */
  cancel(): void {
    batch(() => {
      this.#stopPicking();
      this.refusal.value = undefined;
      this.highlighted.value = undefined;
      this.openedItem.value = undefined;
      this.inspect(undefined);
      this.#tileRotation.value = 0;
      this.#disarm();
    });
  }

  /** Switches to another of this player's survivors. Any other model is only selected. */
  play(model: string): void {
    batch(() => {
      if (this.actors.value.some((actor) => actor.model.id === model) && this.mover.value?.id !== model) {
        this.cancel();
        this.#chosen.value = model;
      }
      this.inspect(model);
    });
  }

  playNext(): void {
    const next = this.nextActor.value;
    if (next) this.play(next.model.id);
  }

  /** Says that each of this player's survivors is done. It stops at one that is refused, and with the round. */
  async finishAll(): Promise<void> {
    const { round } = this.session.table.value;
    for (const { model } of this.actors.value) {
      const actor = this.actors.value.find((each) => each.model.id === model.id);
      if (actor?.table.round !== round || !(await this.take(endTurnOffer(actor)))) return;
    }
  }

  /** Undefined unless the survivor still carries it. */
  chosenGun(holder: string): string | undefined {
    return heldItem(this.session.table.value, holder, this.#guns.of(holder) ?? "")?.id;
  }

  /** With no gun, the best is offered for each shot again. */
  chooseGun(holder: string, gun: string | undefined): void {
    this.#guns.choose(holder, gun);
    this.#disarm();
  }

  inspect(model: string | undefined): void {
    this.#inspected.value = model;
    this.cardRequest.value = undefined;
  }

  /** Selects a model, and asks for its card where that is not always in view. */
  examine(model: string | undefined): void {
    batch(() => {
      this.#disarm();
      this.inspect(model);
      if (model) this.cardRequest.value = {};
    });
  }

  showAsText(asText: boolean): void {
    batch(() => {
      this.asText.value = asText;
      this.#stopPicking();
      this.point(undefined);
    });
  }

  toggleTurning(): void {
    const actor = this.actor.value;
    batch(() => {
      this.refusal.value = actor && turnRefusal(actor);
      this.turning.value = !this.turning.value && !this.asText.value && !this.refusal.value;
      this.aiming.value = false;
      this.#disarm();
    });
  }

  /** Uses the survivor's talent or, if that needs a square, starts or stops picking one. */
  useTalent(): void {
    const actor = this.actor.value;
    const [offer] = actor ? talentOffers(actor) : [];
    if (offer && !offer.square) void this.take(offer);
    batch(() => {
      this.highlighted.value = undefined;
      this.aiming.value = !this.aiming.value && !this.asText.value && offer?.square !== undefined;
      this.turning.value = false;
      this.#disarm();
    });
  }

  toggleHordeTool({ label, refusal }: HordeTool): void {
    batch(() => {
      this.refusal.value = refusal;
      this.#hordeTool.value = refusal || this.#hordeTool.value === label ? undefined : label;
      this.#disarm();
    });
  }

  toggleHordeReach(): void {
    this.showsHordeReach.value = !this.showsHordeReach.value;
  }

  turnTile(): void {
    this.#tileRotation.value++;
  }

  point(spot: Spot | undefined): void {
    if (!this.#tapped.value && isSameSpot(spot, this.spot.value)) return;
    batch(() => {
      this.spot.value = spot;
      this.#tapped.value = undefined;
    });
  }

  /**
   * A finger cannot hover, so its first tap on an offer only shows it. Returns whether the second half of a
   * double tap is wanted, which it is not if there is a warning to read.
   */
  tap(spot: Spot, byTouch: boolean): boolean {
    const confirmed = !byTouch || (this.armed.value && isSameSpot(spot, this.spot.value));
    this.point(spot);
    this.refusal.value = undefined;
    this.cardRequest.value = undefined;
    // A button keeps the focus after a tap, and its offer would be shown in place of this one.
    this.highlighted.value = undefined;
    const offer = this.pointed.value;
    const model = spot.door ? undefined : modelAt(this.session.table.value, spot.square);
    if (!offer) return this.#select(spot.square, model?.id);
    if (confirmed || offer.refusal) void this.take(offer);
    else this.#tapped.value = offer;
    if (offer.refusal && model) this.inspect(model.id);
    if (byTouch && confirmed) this.point(undefined);
    return this.armed.value && !offer.warning;
  }

  /** Resolves with whether the offer was taken. */
  async take(offer: Offer): Promise<boolean> {
    this.refusal.value = offer.refusal;
    // An offer made while another is under way was worked out from a table that is about to change.
    if (offer.refusal || !offer.intent || this.sending.value) return false;
    this.inspect(undefined);
    if (offer.intent.type === "resume") this.#chosen.value = offer.intent.model;
    this.sending.value = true;
    try {
      return (await this.session.send(offer.intent)) !== undefined;
    } finally {
      this.sending.value = false;
    }
  }

  #stopPicking(): void {
    this.turning.value = false;
    this.aiming.value = false;
    this.#hordeTool.value = undefined;
  }

  /** A talent may cost no AP, and a teammate may take its last target away. */
  #canAim(table: Table): boolean {
    const actor = actorOf(table, this.activeSeat.value, this.#chosen.value);
    return actor !== undefined && talentOffers(actor).some(({ square }) => square);
  }

  #isStillGood(offer: Offer | undefined, table: Table): boolean {
    const seat = this.activeSeat.value;
    if (!offer?.intent || seat === undefined) return true;
    return horror.check(table, seat, offer.intent)?.message === offer.refusal?.message;
  }

  /** A second tap must confirm the offer that the first one showed, so whatever changes the offer calls this. */
  #disarm(): void {
    if (this.#tapped.value) this.point(undefined);
  }

  /** Says whether it turned the drawn tile, which may be done again at once. */
  #select(square: Spot["square"], model: string | undefined): boolean {
    const actor = this.actor.value;
    const drawn = actor && tileToLay(actor);
    const isOnTile = drawn !== undefined && sameSquare(cellOf(square), drawn.cell);
    if (isOnTile) this.turnTile();
    else if (actor && !drawn && model === actor.model.id && this.selected.value?.id === model) {
      this.toggleTurning();
    } else if (model && this.acting.value) this.play(model);
    else if (this.acting.value) this.inspect(undefined);
    else this.examine(model);
    return isOnTile;
  }
}

/** Rule 46: all that a survivor's half-made choices rest on, whatever its teammates do. */
function situationOf(table: Table, id = ""): string {
  const { x, y, facing, foes, fellIn } = table.models[id] ?? {};
  return JSON.stringify([table.round, x, y, facing, foes, fellIn, apOf(table, id), isActing(table, id)]);
}

/** Whether any of these events is that model's doing. */
export function involves(events: readonly GameEvent[], id: string | undefined): boolean {
  return events.some((event) => "model" in event && event.model === id);
}

function isSameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return (a && spotKey(a)) === (b && spotKey(b));
}
