import { DELETED_PLAYER_NAME } from "../../../shared/protocol/ratings.ts";
import { Conflict } from "../../store/group-commit.ts";
import { countRows, insertIfAbsent } from "../../store/queries.ts";
import type { Database } from "../../store/schema.ts";
import { type Campaign, type Member, progressOf, rulesOf } from "./campaign.ts";

/** One statement, so that the members are those of the state. */
export async function readCampaign(db: Database, code: string): Promise<Campaign | undefined> {
  const rows = await db
    .selectFrom("campaigns")
    .innerJoin("members", "members.campaign", "campaigns.code")
    .leftJoin("players", "players.id", "members.player")
    .selectAll("campaigns")
    .select(["player", "name", "seen_at", "chose_at", "ready_at"])
    .where("code", "=", code)
    .execute();
  const [row] = rows;
  if (!row) return undefined;
  return {
    code,
    rules: rulesOf(row.game),
    state: JSON.parse(row.state),
    match: row.current_match ?? undefined,
    chapters: JSON.parse(row.chapters),
    members: rows.map(({ player, name, seen_at, chose_at, ready_at }) => ({
      id: player,
      name: name ?? DELETED_PLAYER_NAME,
      seenAt: seen_at,
      choseAt: chose_at,
      readyAt: ready_at ?? undefined,
    })),
    revision: row.revision,
    activeAt: row.active_at,
  };
}

function columnsOf({ state, match, chapters }: Campaign, now: number) {
  return {
    state: JSON.stringify(state),
    current_match: match ?? null,
    chapters: JSON.stringify(chapters),
    active_at: now,
  };
}

export async function insertCampaign(db: Database, campaign: Campaign, now: number): Promise<void> {
  const { code, rules, revision } = campaign;
  await db
    .insertInto("campaigns")
    .values({ code, game: rules.game, revision, ...columnsOf(campaign, now) })
    .execute();
  await writeMembers(db, campaign, now);
}

/** Deletes a campaign that has no members left. Throws `Conflict` if `before` is out of date. */
export async function reviseCampaign(
  db: Database,
  campaign: Campaign,
  before: Campaign,
  now: number,
): Promise<void> {
  const { code, revision } = before;
  const { numUpdatedRows } = await db
    .updateTable("campaigns")
    .set({ ...columnsOf(campaign, now), revision: revision + 1 })
    .where((row) => row.and({ code, revision }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows === 0n) throw new Conflict(`A campaign is past revision ${revision}`);

  const { members, phase } = progressOf(campaign);
  if (members.length === 0) {
    await deleteCampaigns(db, [code]);
    return;
  }
  await writeMembers(db, campaign, now);
  if (campaign.match === before.match) return;
  // Being ready counts for one match only.
  await db
    .updateTable("members")
    .set({ ready_at: null, ended_at: phase === "ended" ? now : null })
    .where("campaign", "=", code)
    .execute();
}

async function writeMembers(db: Database, campaign: Campaign, now: number): Promise<void> {
  const { code } = campaign;
  const { members } = progressOf(campaign);
  await db.deleteFrom("members").where("campaign", "=", code).where("player", "not in", members).execute();
  const rows = members.map((player) => ({ campaign: code, player, seen_at: now, chose_at: now }));
  await insertIfAbsent(db, "members", rows);
}

/** Their matches stay, as ordinary ones. Resolves with how many existed. */
export async function deleteCampaigns(db: Database, codes: readonly string[]): Promise<number> {
  return (await db.deleteFrom("campaigns").where("code", "in", codes).returning("code").execute()).length;
}

/** A time that is left out stays as it is, and null clears it. */
export type MemberTimes = Pick<Member, "seenAt"> & {
  readonly choseAt?: number;
  readonly readyAt?: number | null;
};

export async function writeTimes(
  db: Database,
  campaign: string,
  player: string,
  { seenAt, choseAt, readyAt }: MemberTimes,
): Promise<void> {
  await db
    .updateTable("members")
    .set({ seen_at: seenAt, chose_at: choseAt, ready_at: readyAt })
    .where((row) => row.and({ campaign, player }))
    .execute();
}

function membershipsOf(db: Database, player: string) {
  return db.selectFrom("members").where("player", "=", player);
}

export function countUnfinishedOf(db: Database, player: string): Promise<number> {
  return countRows(membershipsOf(db, player).where("ended_at", "is", null));
}

export async function campaignsOf(db: Database, player: string): Promise<string[]> {
  const rows = await membershipsOf(db, player).select("campaign").execute();
  return rows.map(({ campaign }) => campaign);
}

/** Those of the codes that a player may be told. A seat in a match is not enough, as a spectator can be given one. */
export async function joinedAmong(db: Database, player: string, codes: readonly string[]): Promise<string[]> {
  if (codes.length === 0) return [];
  const rows = await membershipsOf(db, player).select("campaign").where("campaign", "in", codes).execute();
  return rows.map(({ campaign }) => campaign);
}

/** The codes of a player's unfinished campaigns, and of the last few that have ended. */
export async function recentCampaignsOf(db: Database, player: string, mostEnded: number): Promise<string[]> {
  const codes = membershipsOf(db, player).select("campaign");
  const unfinished = await codes.where("ended_at", "is", null).execute();
  const ended = await codes
    .where("ended_at", "is not", null)
    .orderBy("ended_at", "desc")
    .limit(mostEnded)
    .execute();
  // A campaign that ends between the two reads is in both.
  return [...new Set([...unfinished, ...ended].map(({ campaign }) => campaign))];
}

/** Undefined if the match is not in the store. It is much cheaper than loading the match. */
export function standingOf(db: Database, match: string) {
  return db.selectFrom("matches").select(["status", "campaign"]).where("code", "=", match).executeTakeFirst();
}

export async function matchesOfCampaign(db: Database, campaign: string): Promise<string[]> {
  const rows = await db.selectFrom("matches").select("code").where("campaign", "=", campaign).execute();
  return rows.map(({ code }) => code);
}
