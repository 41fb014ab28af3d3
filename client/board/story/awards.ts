import type { Award } from "./story.ts";

/** An award, and what each candidate did towards it. */
export interface Contest extends Pick<Award, "title" | "icon"> {
  /** A candidate's name, once for each point that it scored. */
  readonly points: readonly string[];
  /** The lowest score that is worth an award. */
  readonly least: number;
  deed(score: number): string;
}

const MOST_AWARDS = 2;
/** A lead that more than these share is no distinction. */
const MOST_WINNERS = 2;

/** The first contests that have a winner, passing over those whose winners already have an award. */
export function awardsOf(contests: readonly Contest[]): Award[] {
  const awards: Award[] = [];
  const isNew = (name: string) => awards.every(({ winners }) => !winners.includes(name));
  for (const award of contests.flatMap(judge)) if (award.winners.some(isNew)) awards.push(award);
  return awards.slice(0, MOST_AWARDS);
}

function judge({ title, icon, points, least, deed }: Contest): Award[] {
  const scores = new Map<string, number>();
  for (const name of points) scores.set(name, (scores.get(name) ?? 0) + 1);
  const best = Math.max(least, ...scores.values());
  const winners = [...scores.keys()].filter((name) => scores.get(name) === best);
  if (winners.length === 0 || winners.length > MOST_WINNERS) return [];
  return [{ title, icon, winners, deed: winners.length > 1 ? `${deed(best)} each` : deed(best) }];
}

export function howOften(count: number): string {
  return ["once", "twice"][count - 1] ?? `${count} times`;
}
