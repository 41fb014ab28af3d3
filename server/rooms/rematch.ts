/* Rematches, as seen from the finished match's room. An offer is stored as a new match whose seats are invited. */

import { throwIfRefused } from "../../shared/engine/refusal.ts";
import type { MatchView, Player } from "../../shared/protocol/match.ts";
import { must } from "../../shared/util/collections.ts";
import { ignoreClosed } from "../match/model/guards.ts";
import {
  type Change,
  humanPlayers,
  isHumanSeat,
  isInvited,
  isOffer,
  type Match,
  seatOf,
  statusOf,
} from "../match/model/match.ts";
import { checkOffer, createRematch, recordOffer, requireFinished } from "../match/model/rematch.ts";
import { stand, withoutInvitation } from "../match/model/seating.ts";
import { openWithinLimits } from "../match/runtime/quotas.ts";
import { logError } from "../platform/log.ts";
import { randomCode } from "../platform/random.ts";
import type { Services } from "../services.ts";
import type { RequestContext, RequestHandler } from "./requests.ts";

export const REMATCH_HANDLERS: { [R in "rematch" | "declineRematch"]: RequestHandler<R> } = {
  async rematch(context) {
    const { match, player } = context;
    const seat = requireFinished(match, player);
    const existing = await changeRematch(context, (next) =>
      isInvited(next, player) ? { match: withoutInvitation(next, player) } : undefined,
    );
    return { code: existing ?? (await offerRematch(context, seat)) };
  },

  async declineRematch(context) {
    const { match, player } = context;
    requireFinished(match, player);
    await changeRematch(context, (next) =>
      seatOf(next, player) === undefined ? undefined : stand(next, player),
    );
  },
};

/** Commits what `make` returns to the rematch. Resolves with its code, or undefined if there is no rematch. */
async function changeRematch(
  { match, services }: RequestContext,
  make: (next: Match) => Change | undefined,
): Promise<string | undefined> {
  const code = match.metadata.rematch;
  if (code === undefined) return undefined;
  try {
    await services.matches.use(code, async (live) => {
      // Another node may have changed it, and its invalidation may not have arrived yet.
      await live.invalidate();
      await live.enqueue(async (next) => {
        const change = make(next);
        if (change) await live.commit(change);
      });
    });
    return code;
  } catch (error) {
    ignoreClosed(error);
    return undefined;
  }
}

async function offerRematch(
  { match, player, address, services, commit }: RequestContext,
  seat: number,
): Promise<string> {
  const { store, matches } = services;
  const code = randomCode();
  const earlier = match.metadata.rematch;
  const last = earlier === undefined ? undefined : await store.matches.closure(earlier);
  const players = await remainingPlayers(services, match);
  throwIfRefused(checkOffer(match, seat, players, last));
  const rematch = createRematch(match, players, {
    code,
    seed: services.newSeed(),
    host: must(player, "player"),
  });
  await openWithinLimits(services, address, rematch);
  try {
    await commit(recordOffer(match, seat, code));
  } catch (error) {
    // Nothing links to the new match, and a retry would create a second. If closing it fails too, it expires.
    await matches.change(code, (next) => ({ match: next, closed: "withdrawn" })).catch(() => undefined);
    throw error;
  }
  return code;
}

/** The players who have not deleted their profiles. */
async function remainingPlayers(services: Services, over: Match): Promise<Player[]> {
  const players = await Promise.all(humanPlayers(over).map((id) => services.players.byId(id)));
  return players.flatMap((each) => each ?? []);
}

/** Keeps a copy of a finished match's rematch and remaining players, read again whenever any node changes them. */
export class RematchWatcher {
  readonly #services: Services;
  readonly #current: () => Match;
  readonly #onChange: () => void;
  #unsubscribe: (() => void) | undefined;
  #reading = Promise.resolve();
  /** The last read: the rematch, or why it was closed. */
  #known: { readonly code: string; readonly found: Match | NonNullable<Change["closed"]> } | undefined;
  #players: readonly Player[] | undefined;

  constructor(services: Services, current: () => Match, onChange: () => void) {
    this.#services = services;
    this.#current = current;
    this.#onChange = onChange;
  }

  /** Reads are serialized, so that an older one never replaces a newer. */
  refresh(): Promise<void> {
    const over = this.#current();
    if (statusOf(over) !== "over") return Promise.resolve();
    const code = over.metadata.rematch;
    if (code !== undefined) this.#unsubscribe ??= this.#subscribe();
    const { matches } = this.#services.store;
    const read = this.#reading.then(async () => {
      this.#players = await remainingPlayers(this.#services, over);
      if (code !== undefined)
        this.#known = {
          code,
          found: (await matches.load(code)) ?? (await matches.closure(code)) ?? "unknown",
        };
      this.#onChange();
    });
    this.#reading = read.catch((error) => logError(error, over.code));
    return this.#reading;
  }

  /** Reads again when the match ends, gets a new rematch, or has its seats changed by a deleted profile. */
  onMatchChange(match: Match, before: Match): void {
    const hasEnded = statusOf(match) !== statusOf(before);
    if (hasEnded || match.metadata.rematch !== before.metadata.rematch || match.seats !== before.seats)
      this.refresh();
  }

  stop(): void {
    this.#unsubscribe?.();
    // A later `refresh` must not subscribe again.
    this.#unsubscribe = () => {};
  }

  /** Whether spectators may have its code. A later offer opens with the finished match's settings, so both count. */
  isPublic(over: Match): boolean {
    const next = this.#found(over);
    return over.settings.listed && typeof next === "object" && next.settings.listed;
  }

  view(over: Match): Pick<MatchView, "rematch" | "offer"> {
    const { rematch, offeredBy } = over.metadata;
    const next = this.#found(over);
    if (next === undefined) return { rematch, offer: undefined };
    if (next === "unknown") return { rematch: undefined, offer: undefined };
    const by = offeredBy?.at(-1);
    if (typeof next === "string")
      return { rematch: undefined, offer: { status: next, by, invited: [], out: [] } };

    const seatsWhere = (holds: (player: string) => boolean) =>
      over.seats.flatMap((held, seat) => (isHumanSeat(held) && holds(held.player) ? seat : []));
    const offer = {
      status: next.table ? "started" : isOffer(next) ? "open" : "agreed",
      by,
      invited: seatsWhere((player) => isInvited(next, player)),
      out: seatsWhere((player) => seatOf(next, player) === undefined),
    } as const;
    return { rematch, offer };
  }

  /** Why a seat may not offer a rematch. While an offer is open there is no reason: the request joins it. */
  refusalFor(over: Match, seat: number): string | undefined {
    const next = this.#found(over);
    const isOpen = over.metadata.rematch !== undefined && typeof next !== "string";
    if (!this.#players || isOpen) return undefined;
    const last = typeof next === "string" && next !== "unknown" ? next : undefined;
    return checkOffer(over, seat, this.#players, last)?.message;
  }

  #found({ metadata }: Match) {
    return this.#known?.code === metadata.rematch ? this.#known?.found : undefined;
  }

  #subscribe(): () => void {
    const { matches } = this.#services;
    const isRematch = (code: string) => code === this.#current().metadata.rematch;
    const onChange = ({ match }: Change, before: Match) => {
      if (!before.table && isRematch(match.code)) this.refresh();
    };
    const onInvalidate = (code?: string) => (code === undefined || isRematch(code)) && this.refresh();
    matches.on("change", onChange).on("invalidate", onInvalidate);
    return () => matches.off("change", onChange).off("invalidate", onInvalidate);
  }
}
