import { cached } from "../../../util/cache.ts";
import { getOwn, sum } from "../../../util/collections.ts";
import { survivorSeats } from "../rules/mission/seats.ts";
import { apply, emptyTable } from "../state/apply.ts";
import type { GameEvent } from "../state/events.ts";
import { isMonsterId, kindIn } from "../state/ids.ts";
import { shotsLeft } from "../state/inventory.ts";
import { isBystander } from "../state/models.ts";
import type { Table } from "../state/table.ts";

/** A longer wait than this many rounds is tagged. */
const LONG_WAIT = 2;

function isStalker({ content }: Table, id: string): boolean {
  return getOwn(content.monsters, kindIn(id))?.stalks !== undefined;
}

function trueKeys(flags: Record<string, boolean>): string[] {
  return Object.keys(flags).filter((name) => flags[name]);
}

/** Who was hurt in each attack by a monster that hurt anyone. */
function hurtByAttacks(events: readonly GameEvent[]): { attacker: string; hurt: string }[] {
  return events.flatMap((event) => {
    if (event.type !== "fought" || !isMonsterId(event.model) || event.spared) return [];
    const lead = event.attack.total - event.defence.total;
    return lead === 0 ? [] : { attacker: event.model, hurt: lead > 0 ? event.target : event.model };
  });
}

/** What takes the table as it was: whether a gun ran dry, and the most rounds running that a seat had nobody alive. */
function replay(events: readonly GameEvent[], { content }: Table) {
  let table = emptyTable(content);
  let [ranDry, longestWait] = [false, 0];
  const waits = new Map<number, number>();
  for (const event of events) {
    table = apply(table, event);
    const gun = event.type === "shot" && table.items[event.item];
    if (gun && shotsLeft(table, gun) === 0) ranDry = true;
    if (event.type !== "phaseStarted") continue;
    const living = table.survivors.filter(({ id, fate }) => fate !== "dead" && !isBystander(table, id));
    for (const seat of survivorSeats(table)) {
      const wait = living.some((each) => each.seat === seat) ? 0 : (waits.get(seat) ?? 0) + 1;
      waits.set(seat, wait);
      longestWait = Math.max(longestWait, wait);
    }
  }
  return { ranDry, longestWait };
}

const histories = new WeakMap<Table, ReturnType<typeof replay>>();

function historyOf(events: readonly GameEvent[], last: Table) {
  return cached(histories, last, () => replay(events, last));
}

/** Tags for a simulation's statistics: rare rules, signs of good play, and what Nightfall aims at. */
export function tagsOf(events: readonly GameEvent[], table: Table): string[] {
  const { ranDry, longestWait } = historyOf(events, table);
  const wasDown = events.some(({ type }) => type === "wentDown");
  return [
    ...events.flatMap(tagsOfEvent),
    ...trueKeys({
      "gun ran dry": ranDry,
      "someone down in a win": wasDown && table.winner === "survivors",
      "stalker wounded someone": hurtByAttacks(events).some(
        ({ attacker, hurt }) => isStalker(table, attacker) && hurt !== attacker,
      ),
      [`wait over ${LONG_WAIT} rounds`]: longestWait > LONG_WAIT,
      "out of time": table.timeUp !== undefined && table.winner === "horde",
    }),
  ];
}

function tagsOfEvent(event: GameEvent): string[] {
  switch (event.type) {
    case "shot":
      return trueKeys({
        jam: event.outcome === "jam",
        "Snap Fire shot": event.snapFire,
        "shot at a friend": !isMonsterId(event.target),
      });
    case "fought":
      return trueKeys({ "rear attack": event.rear });
    case "encountered":
      return trueKeys({ Bioterror: event.bioterror });
    case "doorWorked":
      return trueKeys({ "door closed": event.action === "close", "door blocked": event.action === "block" });
    case "used":
      return trueKeys({ healing: event.healed > 0, adrenaline: event.gainedAp > 0 });
    default:
      return [TAGS[event.type] ?? []].flat();
  }
}

const TAGS: Partial<Record<GameEvent["type"], string>> = {
  searched: "search",
  passed: "item passed",
  unjamTried: "unjamming",
  reloaded: "reload",
  swapped: "changing places",
  talentUsed: "talent",
  worked: "site worked",
  wentDown: "someone down",
  lifted: "someone lifted",
  stalkerCame: "stalker met",
  stalkerFell: "stalker felled",
};

export function measuresOf(
  events: readonly GameEvent[],
  table: Table,
  decisions: readonly number[],
): Record<string, number> {
  const { round, survivors, hordeSeat, content } = table;
  const hurt = hurtByAttacks(events);
  const monsterHurt = hurt.filter((each) => each.hurt === each.attacker).length;
  return {
    rounds: round,
    kills: sum(survivors.map(({ kills }) => kills)),
    shots: events.filter(({ type }) => type === "shot").length,
    survivorHurt: hurt.length - monsterHurt,
    monsterHurt,
    deaths: survivors.filter(({ fate }) => fate === "dead").length,
    ...(content.rules.dread && { dread: table.dread }),
    ...(content.rules.replacements && { longestWait: historyOf(events, table).longestWait }),
    ...(hordeSeat !== undefined && { hordePromptsPerRound: (decisions[hordeSeat] ?? 0) / round }),
  };
}
