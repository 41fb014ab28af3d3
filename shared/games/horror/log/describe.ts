import { ABORTED, type LogLine, logLine } from "../../../engine/game.ts";
import { sum } from "../../../util/collections.ts";
import { capitalised, formatList, pluralize } from "../../../util/text.ts";
import { hordeVictory } from "../rules/mission/ending.ts";
import { loserOf } from "../rules/survivors/hand-to-hand.ts";
import type { EventOf, GameEvent, MeleeRoll } from "../state/events.ts";
import { cardOf } from "../state/plan.ts";
import type { Table } from "../state/table.ts";
import { MISSION_LINES } from "./mission.ts";
import { NIGHT_LINES } from "./night.ts";
import { COMPASS, type Lines, silent, type Words, wordsOf } from "./words.ts";

export function describe(event: GameEvent, table: Table): LogLine | undefined {
  const lineFor = LINES[event.type] as (event: GameEvent, words: Words) => LogLine | undefined;
  const line = lineFor(event, wordsOf(table));
  return line && { ...line, text: capitalised(line.text) };
}

function twoDice(dice: readonly number[], needs: number) {
  return { dice: [dice], sum: `${dice.join(" + ")} = ${sum(dice)}, needing ${needs}` };
}

function formatRoll({ dice, modifier, total }: MeleeRoll, fromBehind: boolean): string {
  const changes = `${fromBehind ? " - 1" : ""}${modifier ? ` + ${modifier}` : ""}`;
  return changes ? `${Math.max(...dice)}${changes} = ${total}` : `${total}`;
}

function describeShot(event: EventOf<"shot">, { who, what, isSurvivor }: Words): LogLine {
  const { outcome, snapFire } = event;
  const [shooter, gun] = [who(event.model), what(event.item)];
  const [aimedAt, target] = [who(event.aimedAt), who(event.target)];
  const line = (sentence: string, tone: LogLine["tone"], rule: number): LogLine => ({
    text: snapFire ? `Snap Fire! ${sentence}` : sentence,
    tone,
    ...twoDice(event.dice, event.hitsOn),
    rule,
  });
  if (outcome === "jam") return line(`${shooter} rolls a double 1, and ${gun} jams.`, "bad", 20);

  const hitTone = isSurvivor(event.target) ? "bad" : "good";
  const rule = snapFire ? 23 : 19;
  if (event.target === event.aimedAt) {
    return outcome === "hit"
      ? line(`${shooter} fires ${gun} at ${target} and hits.`, hitTone, rule)
      : line(`${shooter} fires ${gun} at ${target} and misses.`, "plain", rule);
  }
  const hit = `${shooter} fires ${gun} at ${aimedAt}, but hits ${target}, who stands in front.`;
  const miss = `${shooter} fires ${gun} at ${aimedAt}, but ${target} stands in front. The shot hits nobody.`;
  return outcome === "hit" ? line(hit, hitTone, 18) : line(miss, "plain", 18);
}

const SPARING_RULES = { attacker: 52, defender: 53 };

function describeFight(
  { model, target, rear, attack, defence, spared }: EventOf<"fought">,
  { who }: Words,
): LogLine {
  const [attacker, defender] = [who(model), who(target)];
  const byLoser = rear
    ? {
        defender: `${attacker} attacks ${defender} from behind and wins.`,
        attacker: `${attacker} attacks ${defender} from behind and loses.`,
        nobody: `${attacker} attacks ${defender} from behind and ties.`,
      }
    : {
        defender: `${attacker} attacks ${defender} and wins.`,
        attacker: `${attacker} attacks ${defender} and loses.`,
        nobody: `${attacker} attacks ${defender} and ties.`,
      };
  const whenSpared = {
    attacker: `${attacker} attacks ${defender}, and is held off.`,
    defender: `${attacker} claws at ${defender}, who has only just fallen.`,
  };
  const loser = loserOf(attack, defence);
  const [attackRoll, defenceRoll] = [formatRoll(attack, false), formatRoll(defence, rear)];
  return {
    text: spared && loser ? whenSpared[loser] : byLoser[loser ?? "nobody"],
    tone: "plain",
    dice: [attack.dice, defence.dice],
    sum: rear
      ? `Rear attack: ${attackRoll} against ${defenceRoll}`
      : `Attack: ${attackRoll} against ${defenceRoll}`,
    rule: spared && loser ? SPARING_RULES[loser] : rear ? 26 : 25,
  };
}

function describeEncounter({ dice, bioterror, monsters }: EventOf<"encountered">, words: Words): LogLine {
  const found = words.headCounts(monsters);
  const inside = found.length > 0 ? `Inside: ${formatList(found)}.` : "Nothing stirs inside.";
  const terror = found.length > 0 ? `Bioterror! ${inside}` : "Bioterror!";
  return {
    text: bioterror ? terror : inside,
    tone: bioterror || found.length > 0 ? "bad" : "plain",
    dice: [dice],
    rule: 40,
  };
}

function describeEnd({ winner }: EventOf<"matchEnded">, { content, table }: Words): LogLine {
  if (winner === "nobody") return logLine("plain", ABORTED.summary);
  const { endings, rule } = content.mission;
  return winner === "horde"
    ? logLine("bad", hordeVictory(table), rule)
    : logLine("good", endings.victory, rule);
}

const LINES: Lines = {
  ...NIGHT_LINES,
  ...MISSION_LINES,
  survivorPlaced: silent,
  takenOver: ({ model, resigned }, { who }) =>
    resigned === undefined
      ? logLine("plain", `Another player takes over ${who(model)}.`, 1)
      : logLine("plain", `A player has left, and a teammate takes over ${who(model)}.`, 1),
  abandoned: ({ model }, { who }) => logLine("bad", `${who(model)} gives up, and is lost.`, 45),
  hordeSeated: silent,
  hordeResigned: () => logLine("plain", "The Horde's player has left. It now plays itself.", 39),
  roundStarted: ({ round }) => logLine("heading", `Round ${round}`),
  turnStarted: ({ model, budget }, { who, isSurvivor }) =>
    isSurvivor(model) ? logLine("minor", `${who(model)} has ${budget} AP.`) : undefined,
  preyChosen: ({ model, target }, { who }) =>
    logLine("minor", `${who(model)} goes after ${who(target)}.`, 38),
  matchEnded: describeEnd,

  // Steps are not logged: the board shows them, and they would swamp the other lines.
  stepped: silent,
  turned: ({ model, facing, ap }, { who }) =>
    ap > 0 ? logLine("minor", `${who(model)} turns to face ${COMPASS[facing]}.`) : undefined,
  escaped: ({ model }, { who }) => logLine("good", `${who(model)} gets out.`, 3),

  doorWorked({ model, action }, { who }) {
    const text = {
      open: `${who(model)} opens a door.`,
      close: `${who(model)} closes a door.`,
      block: `${who(model)} blocks a door.`,
      unblock: `${who(model)} unblocks a door.`,
      unlock: `${who(model)} unlocks a door.`,
    }[action];
    return action === "unlock" ? logLine("good", text, 3) : logLine("minor", text);
  },
  doorAttacked: ({ model, dice, forced }, { who, content }) => ({
    text: forced ? `${who(model)} forces a door open.` : `${who(model)} batters a door, which holds.`,
    tone: forced ? "bad" : "plain",
    dice: [dice],
    sum: `${Math.max(...dice)}, needing ${content.rules.forcesOn}`,
    rule: 35,
  }),
  doorsWalled: ({ doors }) =>
    logLine("minor", doors.length === 1 ? "1 door leads nowhere." : `${doors.length} doors lead nowhere.`, 9),

  tileDrawn: ({ model, tile }, { who, content }) =>
    logLine("plain", `${who(model)} finds a room: ${cardOf(content, tile.card).name}.`),
  tileLaid: silent,
  encountered: describeEncounter,
  reinforced: ({ monsters }, words) =>
    logLine("bad", `More are coming in: ${formatList(words.headCounts(monsters))}.`, 42),
  spawned: silent,

  shot: describeShot,
  unjamTried: ({ model, item, dice, needs, outcome }, { who, what }) => ({
    text: {
      cleared: `${who(model)} unjams ${what(item)}.`,
      stuck: `${who(model)} fails to unjam ${what(item)}.`,
      broken: `${who(model)} rolls a double 1 and breaks ${what(item)}.`,
    }[outcome],
    tone: ({ cleared: "good", stuck: "plain", broken: "bad" } as const)[outcome],
    ...twoDice(dice, needs),
    rule: outcome === "broken" ? 20 : 21,
  }),
  snapFireSet: ({ model, item }, { who, what }) =>
    logLine("plain", `${who(model)} readies Snap Fire with ${what(item)}.`, 23),
  snapFireLost: ({ model }, { who }) => logLine("minor", `${who(model)} loses Snap Fire.`, 23),

  fought: describeFight,
  engaged: ({ model, foe }, { who }) =>
    logLine("minor", `${who(model)} and ${who(foe)} are in hand-to-hand.`, 28),
  disengaged: silent,
  wounded: ({ model, wounds }, { who, isSurvivor }) =>
    logLine(isSurvivor(model) ? "bad" : "minor", `${who(model)} takes ${pluralize(wounds, "wound")}.`),
  died: ({ model }, { who, isSurvivor }) =>
    isSurvivor(model)
      ? logLine("bad", `${who(model)} is dead.`)
      : logLine("good", `${who(model)} is destroyed.`),

  itemPlaced: ({ at, item }, { what, roomOf, content }) =>
    at ? logLine("good", `${what(item)} lies in the ${roomOf(at)}.`, content.mission.rule) : undefined,
  searched: ({ model, item, kept }, { who, what }) =>
    kept
      ? logLine("good", `${who(model)} searches and finds ${what(item)}.`, 33)
      : logLine("good", `${who(model)} searches and finds ${what(item)}, but cannot carry it.`, 30),
  pickedUp: ({ model, item }, { who, what }) => logLine("plain", `${who(model)} picks up ${what(item)}.`),
  dropped: ({ model, item }, { who, what }) => logLine("minor", `${who(model)} drops ${what(item)}.`),
  passed: ({ model, item, target }, { who, what }) =>
    logLine("plain", `${who(model)} passes ${what(item)} to ${who(target)}.`, 31),
  used: ({ model, item, healed, gainedAp }, { who, what }) =>
    gainedAp > 0
      ? logLine("good", `${who(model)} uses ${what(item)}: ${gainedAp} AP more.`, 33)
      : logLine("good", `${who(model)} uses ${what(item)}: ${pluralize(healed, "wound")} back.`, 33),
};
