import type { Objective } from "../../../../../shared/games/horror/content/mission.ts";
import { reachedFrom } from "../../../../../shared/games/horror/content/used-cards.ts";
import { sentence } from "../../../../../shared/games/horror/content/values.ts";
import { getOwn, isSameJson, must } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt, withValueAt } from "../../../../../shared/util/paths.ts";
import type { Draft } from "../draft/draft.ts";
import { freshId } from "../draft/names.ts";
import { blankVariant } from "../forms/blank.ts";
import { BLANK_CARDS } from "../forms/blank-cards.ts";
import type { Form } from "../forms/form.ts";
import type { SpecOf } from "../forms/spec.ts";
import { piecesFor, place, placedBy, roomsOf, sourcesOf } from "./placing.ts";
import { describeObjective, namesFor } from "./sentences.ts";

const isMain = ({ isOptional, isHidden }: Objective) => !isOptional && !isHidden;

function waitingFor({ after: _, ...objective }: Objective, ids: readonly string[]): Objective {
  return ids.length > 0 ? { ...objective, after: [...new Set(ids)] } : objective;
}

/** Each main objective opens after the one before it. */
function chained(objectives: readonly Objective[]): Objective[] {
  return objectives.map((objective, index) => {
    const previous = objectives.slice(0, index).findLast(isMain);
    return isMain(objective) ? waitingFor(objective, previous ? [previous.id] : []) : objective;
  });
}

/** A plain chain follows the order of the list. In any other, what waited for a removed one waits for what that did. */
function relinked(before: readonly Objective[], after: readonly Objective[]): Objective[] {
  if (isSameJson(before, chained(before)) && before.length === after.length) return chained(after);
  const inPlaceOf = (id: string) =>
    after.some((kept) => kept.id === id) ? id : (before.find((gone) => gone.id === id)?.after ?? []);
  return after.map((objective) => waitingFor(objective, objective.after?.flatMap(inPlaceOf) ?? []));
}

function goalOf(objectives: readonly Objective[]): string {
  return objectives
    .filter(isMain)
    .map(({ text }) => (/[.!?]$/.test(text) ? text : `${text}.`))
    .join(" ");
}

/** Makes `edit` one step, in which a goal that only lists the objectives goes on doing so. */
function withGoal(draft: Draft, mission: string, edit: () => void): void {
  const read = () => must(draft.pack.peek().missions[mission], "mission");
  const follows = read().goal === goalOf(read().objectives);
  draft.together(() => {
    edit();
    const goal = sentence.safeParse(goalOf(read().objectives)).data;
    if (follows && goal) draft.set(["missions", mission, "goal"], goal);
  });
}

/** The form of a mission's objectives, which keeps their order and their unwritten texts in step with each change. */
export function objectivesForm(draft: Draft, mission: string): Form {
  const list: Path = ["missions", mission, "objectives"];
  const read = (path: Path) => valueAt(draft.pack.value, path);
  return {
    read,
    write(path, value, options) {
      const [index, ...inside] = path.slice(list.length);
      if (index === undefined)
        return withGoal(draft, mission, () =>
          draft.set(list, relinked(read(list) as Objective[], value as Objective[])),
        );
      const at = [...list, index];
      const names = namesFor({ pack: draft.pack.value, path: at });
      const old = read(at) as Objective;
      const changed = withValueAt(old, inside, value) as Objective;
      const follows = inside[0] !== "text" && [describeObjective(old, names), ""].includes(old.text);
      withGoal(draft, mission, () => {
        draft.set(path, value, options);
        if (follows) draft.set([...at, "text"], describeObjective(changed, names));
      });
    },
  };
}

/** One that nothing uses yet, or else a new one. A site of another mission or an event would bring its own rules. */
function spareSite(draft: Draft): string {
  const pack = draft.pack.peek();
  const used = reachedFrom(pack, [pack.missions, pack.rules, pack.difficulties]).get("sites");
  const spare = Object.keys(pack.sites).findLast((id) => !used?.has(id));
  return spare ?? draft.add("sites", "Switch", BLANK_CARDS.sites("Switch", pack));
}

/** A new objective is about what the mission placed last, or else about what comes by chance. */
function aimed(objective: Objective, draft: Draft, mission: string): Objective {
  const pack = draft.pack.peek();
  const effects = must(pack.missions[mission], "mission").triggers.flatMap((trigger) => trigger.effects);
  switch (objective.type) {
    case "kill": {
      const monster = placedBy(effects, "monsters", pack).findLast(
        (id) => !getOwn(pack.monsters, id)?.conceals,
      );
      return monster ? { ...objective, monster } : { ...objective, count: 3 };
    }
    case "take": {
      const [found = objective.item] = getOwn(pack.decks, pack.rules.deck) ?? [];
      return { ...objective, item: placedBy(effects, "items", pack).at(-1) ?? found };
    }
    case "work":
      return { ...objective, site: placedBy(effects, "sites", pack).at(-1) ?? spareSite(draft) };
    default:
      return objective;
  }
}

/** Adds it after the others, but before a closing escape, which then waits for it. Returns its place in the list. */
export function addObjective(draft: Draft, mission: string, spec: SpecOf<"variants">, type: string): number {
  const path: Path = ["missions", mission, "objectives"];
  const played = must(draft.pack.peek().missions[mission], "mission");
  const { objectives } = played;
  const last = objectives.findLast(isMain);
  const closing = last?.type === "leave" && type !== "leave" ? last : undefined;
  const index = closing ? objectives.indexOf(closing) : objectives.length;

  withGoal(draft, mission, () => {
    const blank = blankVariant(spec, type, { draft, path }) as Objective;
    const id = freshId(
      type,
      objectives.map((each) => each.id),
    );
    const added = aimed({ ...blank, id }, draft, mission);
    const pack = draft.pack.peek();
    const text = describeObjective(added, namesFor({ pack, path }));
    const previous = closing ? (closing.after ?? []) : last ? [last.id] : [];
    const others = objectives.map((each) => (each === closing ? waitingFor(each, [id]) : each));
    draft.set(path, others.toSpliced(index, 0, waitingFor({ ...added, text }, previous)));
    // Unlike a monster or an item, a site never comes by chance.
    for (const piece of piecesFor(added)) {
      if (piece.part === "sites" && sourcesOf(pack, mission, piece).length === 0)
        place(draft, mission, piece, must(roomsOf(played)[0], "room"));
    }
  });
  return index;
}
