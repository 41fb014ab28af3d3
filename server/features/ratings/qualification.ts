import { COUNTED_PER_WEEK, type RatingNote, TO_QUALIFY } from "../../../shared/protocol/ratings.ts";
import { must } from "../../../shared/util/collections.ts";
import { DAY_MS } from "../../platform/time/spans.ts";
import { type Rating, ratingFrom, type Skill, skillsAfter, UNRATED } from "./skill.ts";

/*
 * Which matches count for the leaderboard. Guests cost nothing to make, so only a match against an
 * established opponent does. The rules are in docs/playing.md.
 */

const WEEK_MS = 7 * DAY_MS;

/** A board is new while fewer than this many established, ranked players have played within that time. */
export const NEW_BOARD = { players: 6, withinMs: 14 * DAY_MS };

/** A player's rated play in one game. */
export interface Career {
  /** Until they are ranked it is provisional, and every match moves it. */
  readonly rating: Rating;
  /** Until they are ranked: what their counted matches alone come to. They enter the board with it. */
  readonly earned?: Skill;
  /** On how many days (UTC) they have played. */
  readonly days: number;
  readonly playedAt: number;
  /** How many different players they have met, and how many of those in a match that counted. */
  readonly opponents: number;
  readonly establishedOpponents: number;
}

export const NEW_CAREER: Career = {
  rating: UNRATED,
  earned: UNRATED,
  days: 0,
  playedAt: 0,
  opponents: 0,
  establishedOpponents: 0,
};

/** How many matches against one opponent have counted for a player, in the week that began at `since`. */
export interface Pairing {
  readonly counted: number;
  readonly since: number;
}

export interface Contestant {
  readonly player: string;
  readonly place: number;
  readonly career: Career;
  /** By opponent, for those at this table whom they have met. */
  readonly pairings: ReadonlyMap<string, Pairing>;
}

interface RatingContext {
  readonly endedAt: number;
  readonly isNewBoard: boolean;
}

export function isRanked({ earned }: Career): boolean {
  return earned === undefined;
}

/** A new board has too few ranked players to qualify against, so there its regulars will do. */
function isEstablished(career: Career, isNewBoard: boolean): boolean {
  if (career.days < TO_QUALIFY.days) return false;
  return isRanked(career) || (isNewBoard && career.opponents >= TO_QUALIFY.opponents);
}

/** The pairing with one more counted match, unless its week is full. */
function countOneMore(pairing: Pairing | undefined, now: number): Pairing | undefined {
  if (!pairing?.counted || Math.abs(now - pairing.since) >= WEEK_MS) return { counted: 1, since: now };
  return pairing.counted < COUNTED_PER_WEEK ? { ...pairing, counted: pairing.counted + 1 } : undefined;
}

/** The first contestant's skill after a match among just these. */
function skillAmong(contestants: readonly Contestant[], skillOf: (career: Career) => Skill): Skill {
  const skills = contestants.map(({ career }) => skillOf(career));
  const places = contestants.map(({ place }) => place);
  return must(contestants.length > 1 ? skillsAfter(skills, places)[0] : skills[0], "skill");
}

/** What a finished match makes of one contestant. */
export function afterMatch(
  own: Contestant,
  others: readonly Contestant[],
  { endedAt, isNewBoard }: RatingContext,
): Contestant & { readonly note?: RatingNote } {
  const { career } = own;
  const pairings = new Map(own.pairings);
  const counted: Contestant[] = [];
  let { opponents, establishedOpponents } = career;
  for (const other of others) {
    const before = own.pairings.get(other.player);
    const after = isEstablished(other.career, isNewBoard) ? countOneMore(before, endedAt) : undefined;
    pairings.set(other.player, after ?? before ?? { counted: 0, since: endedAt });
    if (after) counted.push(other);
    if (!before) opponents++;
    if (after && !before?.counted) establishedOpponents++;
  }

  const days = career.days + Number(Math.floor(endedAt / DAY_MS) !== Math.floor(career.playedAt / DAY_MS));
  const earned = skillAmong([own, ...counted], (each) => each.earned ?? each.rating);
  const ranked =
    isRanked(career) || (days >= TO_QUALIFY.days && establishedOpponents >= TO_QUALIFY.opponents);
  const skill = ranked ? earned : skillAmong([own, ...others], (each) => each.rating);
  const rating = ratingFrom(skill, career.rating.matches + 1);
  return {
    ...own,
    pairings,
    career: {
      rating,
      earned: ranked ? undefined : earned,
      days,
      playedAt: endedAt,
      opponents,
      establishedOpponents,
    },
    note: noteOn(isRanked(career), ranked, counted.length > 0),
  };
}

function noteOn(wasRanked: boolean, isRankedNow: boolean, hasCounted: boolean): RatingNote | undefined {
  if (!wasRanked) return isRankedNow ? "qualified" : "provisional";
  return hasCounted ? undefined : "uncounted";
}
