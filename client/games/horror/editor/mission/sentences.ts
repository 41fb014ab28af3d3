import type { Effect, EffectOf, Room } from "../../../../../shared/games/horror/content/effects.ts";
import type {
  Cause,
  Objective,
  ObjectiveOf,
  Trigger,
} from "../../../../../shared/games/horror/content/mission.ts";
import type { Part } from "../../../../../shared/games/horror/content/references.ts";
import type { Scaled } from "../../../../../shared/games/horror/content/values.ts";
import { formatList, pluralize } from "../../../../../shared/util/text.ts";
import { countsOf, type Referrer, referenceName } from "../forms/references.ts";

/** What a card or an objective is called. */
export type Names = (part: Part, id: string) => string;

export function namesFor(from: Referrer): Names {
  return (part, id) => referenceName(from, part, id);
}

const withThe = (name: string) => (/^the /i.test(name) ? name : `the ${name}`);

/** "3", or "2 to 5" for one that depends on the party. */
export function amountOf(value: Scaled): string {
  const all = typeof value === "number" ? [value] : Object.values(value);
  const [least, most] = [Math.min(...all), Math.max(...all)];
  return least === most ? String(least) : `${least} to ${most}`;
}

/** "a Hound", or "2 Hounds". */
function some(count: Scaled, name: string): string {
  const amount = amountOf(count);
  if (amount === "1") return `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
  return `${amount} ${name}${/(s|x|ch|sh)$/.test(name) ? "es" : "s"}`;
}

function definite(count: Scaled, name: string): string {
  return amountOf(count) === "1" ? withThe(name) : some(count, name);
}

export function describeMonsters(monsters: readonly string[], names: Names): string {
  return formatList(countsOf(monsters).map(([id, count]) => some(count, names("monsters", id))));
}

const ROOMS = {
  here: "that room",
  beside: "the rooms next door",
  near: "the nearest empty room",
  far: "the furthest empty room",
  any: "a random empty room",
  all: "every room",
};

function roomIn(room: Room, names: Names): string {
  return typeof room === "string" ? ROOMS[room] : withThe(names("tiles", room.tile));
}

const DOOR_CHANGES: Record<EffectOf<"door">["state"], (doors: string) => string> = {
  open: (doors) => `open ${doors}`,
  closed: (doors) => `close and unlock ${doors}`,
  blocked: (doors) => `block ${doors}`,
  locked: (doors) => `lock ${doors}`,
  sealed: (doors) => `seal ${doors}`,
};

function doorsIn(door: EffectOf<"door">["door"], names: Names): string {
  if (typeof door === "object") return `the doors of ${roomIn(door.room, names)}`;
  return door === "exit" ? "the way out" : "the nearest door";
}

function describeEffect(effect: Effect, names: Names): string {
  const room = "room" in effect && effect.room ? roomIn(effect.room, names) : undefined;
  switch (effect.type) {
    case "say":
      return `say “${effect.text}”`;
    case "door":
      return DOOR_CHANGES[effect.state](doorsIn(effect.door, names));
    case "spawn": {
      const monsters = describeMonsters(effect.monsters, names);
      return room ? `spawn ${monsters} in ${room}` : `bring in ${monsters}`;
    }
    case "destroy":
      return `destroy the monsters in ${room}`;
    case "wake":
      return `wake the sleepers in ${room}`;
    case "lights":
      return effect.on ? `light ${room}` : `darken ${room}`;
    case "give": {
      const item = withThe(names("items", effect.item));
      return room ? `put ${item} in ${room}` : `give the survivor ${item}`;
    }
    case "cache":
      return `add a search of the ${names("decks", effect.deck)} deck to ${room}`;
    case "site":
      return `place ${withThe(names("sites", effect.site))} in ${room}`;
    case "join":
      return `have ${names("survivors", effect.survivor)} join in ${room}`;
    case "dread":
      return effect.by < 0 ? `lower Dread by ${-effect.by}` : `raise Dread by ${effect.by}`;
    case "collapse":
      return `collapse ${room}`;
    case "objective":
      return `reveal “${names("objectives", effect.objective)}”`;
    case "oneOf":
      return `draw one of ${effect.choices.length} outcomes`;
  }
}

export function describeEffects(effects: readonly Effect[], names: Names): string {
  const clauses = countsOf(effects.map((effect) => describeEffect(effect, names)));
  return (
    formatList(clauses.map(([clause, count]) => (count > 1 ? `${clause} (${count} times)` : clause))) ||
    "do nothing"
  );
}

function describeRound(
  { round, since }: Extract<Cause, { type: "round" }>,
  repeats: boolean,
  names: Names,
): string {
  const every = round === 1 ? "Every round" : `Every ${round} rounds`;
  if (!since) return repeats ? every : `When round ${round} begins`;
  const objective = names("objectives", since);
  return repeats ? `${every} since “${objective}”` : `${pluralize(round, "round")} after “${objective}”`;
}

export function describeCause({ on, repeats }: Trigger, names: Names): string {
  const when = (clause: string) => (repeats ? `Whenever ${clause}` : `When ${clause}`);
  const room = "tile" in on && on.tile ? withThe(names("tiles", on.tile)) : "a room";
  switch (on.type) {
    case "setUp":
      return "When the mission begins";
    case "round":
      return describeRound(on, !!repeats, names);
    case "dread":
      return repeats ? `Every ${amountOf(on.level)} Dread` : `When Dread reaches ${amountOf(on.level)}`;
    case "laid":
      return when(`${room} is discovered`);
    case "entered":
      return when(`${room} is entered`);
    case "taken":
      return when(`${withThe(names("items", on.item))} is taken`);
    case "killed":
      return when(`${some(1, names("monsters", on.monster))} is killed`);
    case "met":
      return `When “${names("objectives", on.objective)}” is met`;
  }
}

export function describeTrigger(trigger: Trigger, names: Names): string {
  return `${describeCause(trigger, names)}: ${describeEffects(trigger.effects, names)}`;
}

function describeLeaving({ count }: ObjectiveOf<"leave">): string {
  if (count === "all") return "Get everyone out";
  return count === "half" ? "Get half of the party out" : `Get ${some(count, "survivor")} out`;
}

/** What an objective asks, as players could read it. */
export function describeObjective(objective: Objective, names: Names): string {
  const room = "tile" in objective ? withThe(names("tiles", objective.tile)) : "";
  const monster = "monster" in objective && objective.monster && names("monsters", objective.monster);
  switch (objective.type) {
    case "leave":
    case "reach": {
      const { carrying, escorting } = objective;
      const company = formatList([
        ...(carrying ? [withThe(names("items", carrying))] : []),
        ...(escorting ? [names("survivors", escorting)] : []),
      ]);
      const task = objective.type === "leave" ? describeLeaving(objective) : `Reach ${room}`;
      return company ? `${task} with ${company}` : task;
    }
    case "take":
      return `Find ${definite(objective.count, names("items", objective.item))}`;
    case "kill":
      return `Kill ${some(objective.count, monster || "monster")}`;
    case "last":
      return `Stay alive for ${pluralize(objective.rounds, "round")}`;
    case "hold":
      return `Hold ${room} for ${pluralize(objective.rounds, "round")}`;
    case "work":
      return `Work at ${definite(objective.count, names("sites", objective.site))}`;
    case "clear":
      return `Clear ${room} of monsters`;
    case "seal":
      return monster ? `Seal ${some(1, monster)} in ${room}` : `Seal ${room}`;
  }
}
