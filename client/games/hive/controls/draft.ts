import type { IntentOf } from "../../../../shared/games/hive/state/intents.ts";
import { unitOf } from "../../../../shared/games/hive/state/units.ts";
import { minBy, must } from "../../../../shared/util/collections.ts";
import type { Actor, Command, CommandGroup } from "./commands.ts";
import { aimName, routeName, targetName } from "./labels.ts";
import { type Offer, offerOf, ranked } from "./offer.ts";

/** A legal command that waits for the player's confirmation. */
export interface Draft {
  readonly group: CommandGroup;
  readonly offer: Offer;
}

interface DraftOption {
  readonly label: string;
  readonly picked: boolean;
  draft(): Draft;
}

/** A drop-down on the draft's card, such as its target or its route. */
export interface DraftField {
  readonly title: string;
  readonly options: readonly DraftOption[];
}

const LATER_TARGETS = ["Second", "Third"];

/** The strongest command of a group. */
export function draftOf(actor: Actor, group: CommandGroup): Draft {
  return { group, offer: must(offersOf(actor, group, [])[0], "offer") };
}

/** The strongest draft of all, which for a Move is also the safest. */
export function bestDraftOf(actor: Actor, groups: readonly CommandGroup[]): Draft | undefined {
  const cost = ({ offer, group: { aim } }: Draft) => {
    const isForEnemy = aim.target !== undefined && unitOf(actor.table, aim.target).team !== actor.seat;
    const isHelpful = aim.verb === "treat" || aim.verb === "give";
    return isHelpful && isForEnemy ? Number.POSITIVE_INFINITY : -offer.strength;
  };
  return minBy(
    groups.map((group) => draftOf(actor, group)),
    cost,
  );
}

/** The strongest draft of each other stack with the same aim. */
export function alternativesTo(actor: Actor, { group, offer }: Draft): Draft[] {
  const seen = new Set([variantKey(offer.command)]);
  return offersOf(actor, group, targetsOf(offer.command))
    .filter(({ command }) => !seen.has(variantKey(command)) && seen.add(variantKey(command)))
    .map((other) => ({ group, offer: other }));
}

/** The same Attack with a Raider's way out to a location, by the drafted stack if that can reach it. */
export function withRetreatTo(actor: Actor, { group, offer }: Draft, at: number): Draft | undefined {
  const ways = offersOf(actor, group, targetsOf(offer.command)).filter(
    ({ command }) => command.type === "act" && command.after.at(-1) === at,
  );
  const way = ways.find(({ command }) => variantKey(command) === variantKey(offer.command)) ?? ways[0];
  return way && { group, offer: way };
}

/** Only the fields with more than one option. `groups` are all of the actor's. */
export function fieldsOf(actor: Actor, draft: Draft, groups: readonly CommandGroup[]): DraftField[] {
  const { command } = draft.offer;
  const details =
    command.type === "act"
      ? [...laterTargetFields(actor, draft, command), routeField(actor, draft, command)]
      : [];
  return [aimField(actor, draft, groups), ...details].filter(({ options }) => options.length > 1);
}

function aimField(actor: Actor, { group: current }: Draft, groups: readonly CommandGroup[]): DraftField {
  const { verb, at, relic } = current.aim;
  return {
    title: relic ? "Relic" : at === undefined ? "Target" : "District",
    options: groups
      .filter(({ aim }) => aim.verb === verb)
      .map((group) => ({
        label: aimName(actor.table, group.aim),
        picked: group === current,
        draft: () => draftOf(actor, group),
      })),
  };
}

/** Naming a unit that is a target already swaps the two. */
function laterTargetFields(actor: Actor, { group }: Draft, act: IntentOf<"act">): DraftField[] {
  return act.targets.slice(1).map((current, index) => ({
    title: must(LATER_TARGETS[index], "ordinal"),
    options: group.candidates
      .filter((id) => id !== group.aim.target)
      .map((id) => {
        const targets = act.targets.map((named) => (named === current ? id : named === id ? current : named));
        return {
          label: targetName(actor.table, id),
          picked: id === current,
          draft: () => ({ group, offer: offerOf(actor, { ...act, targets }) }),
        };
      }),
  }));
}

function routeField(actor: Actor, { group }: Draft, act: IntentOf<"act">): DraftField {
  const options = group.commands
    .filter((command) => command.type === "act")
    .filter((command) => variantKey(command) === variantKey(act))
    .map((command) => ({
      label: routeName(actor.table, command),
      picked: command.before.join() === act.before.join() && command.after.join() === act.after.join(),
      draft: () => ({ group, offer: offerOf(actor, { ...command, targets: act.targets }) }),
    }));
  return { title: "Route", options };
}

/** An Attack's later targets are those named already, then enemies before teammates, the weakest first. */
function offersOf(
  actor: Actor,
  { aim, commands, candidates }: CommandGroup,
  named: readonly string[],
): Offer[] {
  const isTeammate = (id: string) => Number(unitOf(actor.table, id).team === actor.seat);
  const hits = (id: string) => unitOf(actor.table, id).hits;
  const others = candidates.toSorted((a, b) => isTeammate(a) - isTeammate(b) || hits(a) - hits(b));
  const queue = [...new Set([aim.target ?? [], named, others].flat())];
  const filled = (command: Command) =>
    command.type === "act" ? { ...command, targets: queue.slice(0, command.targets.length) } : command;
  return ranked(commands.map((command) => offerOf(actor, filled(command))));
}

function targetsOf(command: Command): readonly string[] {
  return command.type === "act" ? command.targets : [];
}

/** Commands with the same aim and key differ only in the draft's fields. */
function variantKey(command: Command): string {
  return JSON.stringify(command.type === "act" ? command.use : command);
}
