import type { Game, GameTypes, Spare } from "../../../../shared/engine/game.ts";
import { type MatchView, type Seat, TIMEOUTS_TO_DROP } from "../../../../shared/protocol/match.ts";

export interface Member extends Seat {
  readonly seat: number;
  readonly isOut: boolean;
}

/** The people of a match under way, as one of them, or a spectator, sees them. */
export interface Roster {
  readonly members: readonly Member[];
  /** Those with something left to play with. */
  readonly playing: readonly Member[];
  /** This player's seat, even once it is out. */
  readonly mine?: Member;
  /** This player, while still playing. */
  readonly me?: Member;
  /** Whether this player may hurry the others or end a pause. In a campaign, one who is out still waits for the result. */
  readonly canUrge: boolean;
  /** Whether the match would be aborted if this player left it now. */
  readonly leavingAborts: boolean;
  /** The game's words on what resigning would mean for this player. */
  readonly costOfResigning?: string;
  /** The game's sentence on what does not count as a first play. */
  readonly notPlay?: string;
  /** Those who win and lose with this player. */
  readonly teammates: readonly Member[];
  /** Those who have run out of time so often that the others may replace them. None for one who has left. */
  readonly absent: readonly Member[];
  /** The others for whom this player may have a bot stand in. */
  readonly replaceable: readonly Member[];
  /** The seats whose turn it is. */
  readonly awaited: readonly number[];
  /** The other players whose turn it is, and who could be hurried. */
  readonly hurryTargets: readonly Member[];
  /** What this player could give to a latecomer. */
  readonly spares: readonly Spare<GameTypes>[];
}

export function rosterOf(game: Game, view: MatchView, table: GameTypes["table"], mySeat?: number): Roster {
  const members = view.seats.map((held, seat) => ({ ...held, seat, isOut: game.isOut(table, seat) }));
  const playing = view.status === "playing" ? members.filter(({ isOut }) => !isOut) : [];
  const me = playing.find(({ seat }) => seat === mySeat);
  const awaited = game.turnOf(table)?.seats ?? [];
  const isUntimed = ({ seat, bot }: Member) =>
    awaited.includes(seat) && !bot && !view.clock?.seats.some((clock) => clock.seat === seat);
  const mine = members.find(({ seat }) => seat === mySeat);
  const teammates = members.filter(({ seat }) => mine && game.teammates(table, mine.seat).includes(seat));
  const canUrge = (view.inCampaign ? mine : me) !== undefined;
  const hasLeft = mine && !view.inCampaign && game.hasResigned?.(table, mine.seat);
  const absent = hasLeft ? [] : playing.filter(({ timeouts }) => timeouts >= TIMEOUTS_TO_DROP);
  const isGone = (each: Member) =>
    absent.includes(each) || (!each.online && (view.inCampaign || teammates.includes(each)));
  const hasBots = mine && !view.rated && game.botLevels.length > 0;
  return {
    members,
    playing,
    mine,
    me,
    canUrge,
    leavingAborts: Boolean(me?.unplayed && game.aborting?.isAllowed(table, me.seat)),
    costOfResigning: me && game.describeResignation?.(table, me.seat),
    notPlay: game.aborting?.notPlay,
    teammates,
    absent,
    replaceable: hasBots ? playing.filter((each) => each !== mine && !each.bot && isGone(each)) : [],
    awaited,
    hurryTargets: canUrge && !view.paused ? playing.filter((each) => each !== mine && isUntimed(each)) : [],
    spares: me ? game.spares(table, me.seat) : [],
  };
}
