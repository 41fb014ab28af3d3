import { must } from "../../../../util/collections.ts";
import type { Objective } from "../../content/mission.ts";
import type { CardPart } from "../../content/references.ts";
import { nameOf, quoted } from "../fault.ts";
import { Closure, type Step } from "./closure.ts";
import { ANY, FACTS, leastFor, type Setting } from "./facts.ts";
import { lastRoundOf, stepsOf } from "./mission.ts";

const { came, held, killed, met } = FACTS;

/** The cards that an objective of any type may name. */
type Named = Pick<Objective, "type"> &
  Partial<Record<"item" | "carrying" | "site" | "monster" | "escorting", string>>;

/** What might come about in a mission, and why an objective cannot. Each reason is a sentence without its full stop. */
export class Outlook {
  readonly #setting: Setting;
  readonly #steps: readonly Step[];
  readonly #lastRound: number | undefined;
  readonly #possible: Closure;
  #relaxed: { timeless: Closure; unlocked: Closure } | undefined;

  constructor(setting: Setting) {
    this.#setting = setting;
    this.#steps = stepsOf(setting);
    this.#lastRound = lastRoundOf(setting);
    this.#possible = new Closure(this.#steps, this.#lastRound);
  }

  allows(fact: string): boolean {
    return this.#possible.has(fact);
  }

  /** Why an objective can never be met, if it cannot. The cause is found by lifting one kind of bar at a time. */
  obstacleTo(objective: Objective): string | undefined {
    const goal = met(objective.id);
    if (this.allows(goal)) return this.#shortage(objective);
    this.#relaxed ??= {
      timeless: new Closure(this.#steps),
      unlocked: new Closure([...this.#steps, { gives: FACTS.key, needs: [] }]),
    };
    const { timeless, unlocked } = this.#relaxed;
    if (timeless.has(goal)) return this.#lateness();
    return unlocked.has(goal) ? this.#lock(objective, unlocked) : this.#absence(objective, unlocked);
  }

  /** The names of the keys to be had, if the objective can be met with one but not without. */
  keysFor(objective: Objective): string[] {
    const goal = met(objective.id);
    const keyless = this.#steps.filter(({ gives }) => gives !== FACTS.key);
    if (!this.allows(goal) || new Closure(keyless, this.#lastRound).has(goal)) return [];
    return Object.entries(this.#setting.cards.items)
      .filter(([id, { opensLocks }]) => opensLocks && this.allows(held(id)))
      .map(([, { name }]) => name);
  }

  #name(part: CardPart, id: string): string {
    return nameOf(this.#setting.cards, part, id);
  }

  #shortage(objective: Objective): string | undefined {
    if (objective.type !== "take" && objective.type !== "kill" && objective.type !== "work") return undefined;
    const needed = leastFor(this.#setting, objective.count);
    const [fact, what] =
      objective.type === "take"
        ? [held(objective.item), `of ${this.#name("items", objective.item)}`]
        : objective.type === "work"
          ? [FACTS.worked(objective.site), `of ${this.#name("sites", objective.site)} done`]
          : objective.monster
            ? [killed(objective.monster), `of ${this.#name("monsters", objective.monster)} killed`]
            : [killed(ANY), "monsters killed"];
    const most = this.#possible.countOf(fact);
    return most < needed ? `It needs ${needed} ${what}, and there can be at most ${most}` : undefined;
  }

  #lateness(): string {
    return this.#lastRound === this.#setting.mission.losing.lastRound
      ? `It takes more rounds than there are: the mission is lost as round ${this.#lastRound} ends`
      : `It takes more rounds than there are: Dread overruns the survivors by the end of round ${this.#lastRound}`;
  }

  /** `unlocked` is what a key would allow. */
  #lock({ type }: Objective, unlocked: Closure): string {
    const { items } = this.#setting.cards;
    const key = Object.keys(items).find((id) => items[id]?.opensLocks && unlocked.has(held(id)));
    if (key) return `The key, ${this.#name("items", key)}, can only be had by passing a door that needs it`;
    if (type === "leave" && !this.allows(FACTS.exitUnlocked))
      return "The way out is locked, and neither a key nor an effect that unlocks it is within reach";
    return "A locked door is in the way, and neither a key nor an effect that unlocks it is within reach";
  }

  /** What is lacking even with every door unlocked. */
  #absence(objective: Objective, unlocked: Closure): string {
    const { cards, mission } = this.#setting;
    const lacks = (fact: (id: string) => string, id: string | undefined): id is string =>
      id !== undefined && !unlocked.has(fact(id));
    const { item, carrying, site, monster, escorting }: Named = objective;

    const wanted = item ?? carrying ?? (site && cards.sites[site]?.needs);
    if (lacks(FACTS.found, site)) return `No effect ever puts ${this.#name("sites", site)} on the board`;
    if (lacks(held, wanted)) return `It needs ${this.#name("items", wanted)}, which nobody can ever get`;
    if (lacks(FACTS.joined, escorting))
      return `No effect ever has ${this.#name("survivors", escorting)} join`;
    if (lacks(came, monster)) return `${this.#name("monsters", monster)} never comes`;
    if (objective.type === "kill" && !unlocked.has(killed(monster ?? ANY))) {
      return monster
        ? `${this.#name("monsters", monster)} always rises again, as nothing that kills it for good can be had`
        : "No monster that can be killed ever comes";
    }
    const earlier = objective.after?.find((id) => lacks(FACTS.settled, id));
    if (!earlier) return "It is hidden, and nothing that brings it in can ever happen";
    const { text } = must(
      mission.objectives.find(({ id }) => id === earlier),
      "objective",
    );
    return `It waits for ${quoted(text)}, which can never be met`;
  }
}
