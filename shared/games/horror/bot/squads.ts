import { minBy, sum } from "../../../util/collections.ts";
import type { Objective } from "../content/mission.ts";
import { pendingTriggersOf } from "../rules/mission/causes.ts";
import type { Model, Table } from "../state/table.ts";
import type { Context } from "./context.ts";
import { UNREACHABLE } from "./graph.ts";
import type { Goal } from "./itinerary.ts";
import { Leads } from "./leads.ts";

/** Every pair of goals is weighed, so only the first of very many are. */
const MAX_JOBS = 64;
const MAX_GOALS_OF_JOB = 16;

/** Its own squad and the other. They go by the survivors' places in the match, so that a fall moves nobody. */
function squadsOf({ table, crew, me }: Context): [Model[], Model[]] {
  const sideOf = (model: Model) => table.survivors.findIndex(({ id }) => id === model.id) % 2;
  return [crew.filter((bot) => sideOf(bot) === sideOf(me)), crew.filter((bot) => sideOf(bot) !== sideOf(me))];
}

/**
 * The work that is worth splitting up for, as the goals of each job: the objectives while one of them keeps a trigger
 * running, or else the places to look for an item against the clock.
 */
function jobsOf(table: Table, leads: Leads, due: readonly Objective[]): Goal[][] {
  const running = pendingTriggersOf(table).map(({ until }) => until);
  if (due.some(({ id }) => running.includes(id))) {
    const jobOf = ({ id, either }: Objective) => either ?? id;
    return [...new Set(due.map(jobOf))].map((job) =>
      due.filter((each) => jobOf(each) === job).flatMap((each) => leads.to(each)),
    );
  }
  if (table.content.mission.losing.lastRound === undefined) return [];
  return due.flatMap((each) => (each.type === "take" ? leads.to(each).map((goal) => [goal]) : []));
}

/**
 * With no person to follow, two squads take the two jobs that leave them the least walking. Gives this bot's goal,
 * with a context whose crew is its squad, or undefined if the bots stay together.
 */
export function squadErrand(whole: Context, due: readonly Objective[]) {
  const { table, graph, here, leaders } = whole;
  const [crew, others] = squadsOf(whole);
  if (leaders.length > 0 || others.length === 0) return undefined;

  const context = { ...whole, crew };
  const jobs = jobsOf(table, new Leads(context), due)
    .slice(0, MAX_JOBS)
    .map((goals) =>
      goals
        .filter(({ distances, purpose }) => !purpose && distances.to(here) < UNREACHABLE)
        .slice(0, MAX_GOALS_OF_JOB),
    );
  const walk = (squad: readonly Model[], { distances }: Goal) =>
    sum(squad.map((bot) => distances.to(graph.at(bot))));
  const pairs = jobs.flatMap((job, index) =>
    jobs.slice(index + 1).flatMap((later) => job.flatMap((a) => later.map((b) => [a, b] as const))),
  );
  // Both squads list the shares in the same order, so they break a tie alike.
  const isFirst = crew.includes(whole.crew[0] ?? whole.me);
  const shares = pairs
    .flatMap(([a, b]) => [[a, b] as const, [b, a] as const])
    .map(([first, second]) => (isFirst ? { own: first, theirs: second } : { own: second, theirs: first }));
  const best = minBy(shares, ({ own, theirs }) => walk(crew, own) + walk(others, theirs));
  return best && { context, goal: best.own };
}
