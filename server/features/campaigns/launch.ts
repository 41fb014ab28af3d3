import { Refused } from "../../../shared/engine/refusal.ts";
import { seatAbsentPlayer, seatBot } from "../../match/model/bots.ts";
import { type Change, changeMetadata, type Match, newSeat, withLineups } from "../../match/model/match.ts";
import { addSeat, createMatch } from "../../match/model/seating.ts";
import { setUp } from "../../match/model/starting.ts";
import { openWithinLimits } from "../../match/runtime/quotas.ts";
import { requireById } from "../../platform/errors.ts";
import { randomCode } from "../../platform/random.ts";
import type { Services } from "../../services.ts";
import { isHere, isReady, startTime } from "./attendance.ts";
import { type Campaign, memberOf, progressOf, requireMember } from "./campaign.ts";
import { requireCampaign, retryOnConflict } from "./changes.ts";
import { setReady } from "./members.ts";
import { reviseCampaign } from "./store.ts";

/** Who has asked to start. They host the match, and it counts towards their limits. */
export interface Starter {
  readonly player: string;
  readonly address: string;
}

/** The match is stored already started, so there is no moment at which a request could change its seats or options. */
function startedMatch({ games, newSeed, clock }: Services, launched: Campaign, host: string): Change {
  const { rules, state, code } = launched;
  const { options, content, seats } = rules.match(state);
  const game = requireById("game", games, rules.game);
  const { match } = createMatch(game, { code: randomCode(), seed: newSeed(), host, options, content });
  const seated = seats.reduce<Match>((each, { member: id, name }) => {
    if (id === undefined) return seatBot(each, undefined, name);
    const member = requireMember(launched, id);
    const seat = { ...newSeat(member, ""), ready: true };
    return isHere(member, clock.now()) ? addSeat(each, seat) : seatAbsentPlayer(each, seat);
  }, match);
  const lineups = seats.map(({ lineup }) => lineup);
  return setUp(changeMetadata(withLineups(seated, lineups), { campaign: code }));
}

function isDue(campaign: Campaign, player: string, now: number): boolean {
  const member = memberOf(campaign, player);
  if (!member || !isReady(member, now) || progressOf(campaign).phase !== "between") return false;
  return (startTime(campaign.members, now) ?? Number.POSITIVE_INFINITY) <= now;
}

/** The match and the campaign are written in one transaction, so of two members who start at once, one does. */
async function launch(services: Services, campaign: Campaign, { player, address }: Starter): Promise<void> {
  const launched = { ...campaign, state: campaign.rules.launch(campaign.state) };
  const change = startedMatch(services, launched, player);
  await openWithinLimits(services, address, change, (db) =>
    reviseCampaign(db, { ...launched, match: change.match.code }, campaign, services.clock.now()),
  );
}

/** Starts the next match if the starter is ready and has nobody to wait for. Resolves with the campaign either way. */
export function launchIfDue(services: Services, code: string, starter: Starter): Promise<Campaign> {
  return retryOnConflict(async () => {
    const campaign = await requireCampaign(services, code);
    if (!isDue(campaign, starter.player, services.clock.now())) return campaign;
    await launch(services, campaign, starter).catch(async (error) => {
      // Otherwise each of their visits would meet the same refusal.
      if (error instanceof Refused) await setReady(services, code, starter.player, false);
      throw error;
    });
    return requireCampaign(services, code);
  });
}
