import type { IntentOf } from "../../../../shared/games/hive/state/intents.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { minBy, must } from "../../../../shared/util/collections.ts";
import type { Deed, Hand, Opening } from "./commands.ts";
import { aimName, routeName, targetName } from "./labels.ts";
import { type Offer, offerOf, ranked } from "./offer.ts";

/** A deed that a player is making up their mind about. It is always legal as it stands. */
export interface Draft {
  readonly opening: Opening;
  readonly offer: Offer;
}

interface Answer {
  readonly label: string;
  readonly picked: boolean;
  draft(): Draft;
}

/** One respect in which a draft could be different. */
export interface Question {
  readonly title: string;
  readonly answers: readonly Answer[];
}

const LATER_TARGETS = ["Second", "Third"];

/** The strongest way to bring an aim about. */
export function draftOf(hand: Hand, opening: Opening): Draft {
  return { opening, offer: must(offersOf(hand, opening, [])[0], "offer") };
}

/** The strongest draft of all, which for a Move is also the safest. */
export function bestDraftOf(hand: Hand, openings: readonly Opening[]): Draft | undefined {
  const cost = ({ offer, opening: { aim } }: Draft) => {
    const isForEnemy = aim.target !== undefined && unitOf(hand.table, aim.target).team !== hand.seat;
    const isKindness = aim.verb === "treat" || aim.verb === "give";
    return isKindness && isForEnemy ? Number.POSITIVE_INFINITY : -offer.strength;
  };
  return minBy(
    openings.map((opening) => draftOf(hand, opening)),
    cost,
  );
}

/** The strongest draft of each other stack with the same aim. */
export function alternativesTo(hand: Hand, { opening, offer }: Draft): Draft[] {
  const seen = new Set([mannerOf(offer.deed)]);
  return offersOf(hand, opening, targetsOf(offer.deed))
    .filter(({ deed }) => !seen.has(mannerOf(deed)) && seen.add(mannerOf(deed)))
    .map((other) => ({ opening, offer: other }));
}

/** The same Attack with a Raider's way out to a location, by the drafted stack if that can reach it. */
export function leavingTo(hand: Hand, { opening, offer }: Draft, at: number): Draft | undefined {
  const ways = offersOf(hand, opening, targetsOf(offer.deed)).filter(
    ({ deed }) => deed.type === "act" && deed.after.at(-1) === at,
  );
  const way = ways.find(({ deed }) => mannerOf(deed) === mannerOf(offer.deed)) ?? ways[0];
  return way && { opening, offer: way };
}

/** Those that have more than one answer. `openings` are all that the hand has. */
export function questionsOf(hand: Hand, draft: Draft, openings: readonly Opening[]): Question[] {
  const { deed } = draft.offer;
  const details = deed.type === "act" ? [...laterTargets(hand, draft, deed), route(hand, draft, deed)] : [];
  return [subject(hand, draft, openings), ...details].filter(({ answers }) => answers.length > 1);
}

function subject(hand: Hand, { opening: current }: Draft, openings: readonly Opening[]): Question {
  const { verb, at, relic } = current.aim;
  return {
    title: relic ? "Relic" : at === undefined ? "Target" : "District",
    answers: openings
      .filter(({ aim }) => aim.verb === verb)
      .map((opening) => ({
        label: aimName(hand.table, opening.aim),
        picked: opening === current,
        draft: () => draftOf(hand, opening),
      })),
  };
}

/** Naming a unit that is a target already swaps the two. */
function laterTargets(hand: Hand, { opening }: Draft, act: IntentOf<"act">): Question[] {
  return act.targets.slice(1).map((current, index) => ({
    title: must(LATER_TARGETS[index], "ordinal"),
    answers: opening.candidates
      .filter((id) => id !== opening.aim.target)
      .map((id) => {
        const targets = act.targets.map((named) => (named === current ? id : named === id ? current : named));
        return {
          label: targetName(hand.table, id),
          picked: id === current,
          draft: () => ({ opening, offer: offerOf(hand, { ...act, targets }) }),
        };
      }),
  }));
}

function route(hand: Hand, { opening }: Draft, act: IntentOf<"act">): Question {
  const answers = opening.deeds
    .filter((deed) => deed.type === "act")
    .filter((deed) => mannerOf(deed) === mannerOf(act))
    .map((deed) => ({
      label: routeName(hand.table, deed),
      picked: deed.before.join() === act.before.join() && deed.after.join() === act.after.join(),
      draft: () => ({ opening, offer: offerOf(hand, { ...deed, targets: act.targets }) }),
    }));
  return { title: "Route", answers };
}

/** An Attack's later targets are those named already, then enemies before teammates, the weakest first. */
function offersOf(hand: Hand, { aim, deeds, candidates }: Opening, named: readonly string[]): Offer[] {
  const isTeammate = (id: string) => Number(unitOf(hand.table, id).team === hand.seat);
  const hits = (id: string) => unitOf(hand.table, id).hits;
  const others = candidates.toSorted((a, b) => isTeammate(a) - isTeammate(b) || hits(a) - hits(b));
  const queue = [...new Set([aim.target ?? [], named, others].flat())];
  const filled = (deed: Deed) =>
    deed.type === "act" ? { ...deed, targets: queue.slice(0, deed.targets.length) } : deed;
  return ranked(deeds.map((deed) => offerOf(hand, filled(deed))));
}

function targetsOf(deed: Deed): readonly string[] {
  return deed.type === "act" ? deed.targets : [];
}

/** Deeds of one aim and one manner differ only in their answers to the questions. */
function mannerOf(deed: Deed): string {
  return JSON.stringify(deed.type === "act" ? deed.use : deed);
}
