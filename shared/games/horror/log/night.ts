import { logLine } from "../../../engine/game.ts";
import { must } from "../../../util/collections.ts";
import { formatList, pluralize } from "../../../util/text.ts";
import { isBystander, talentOf } from "../state/models.ts";
import { type Lines, silent } from "./words.ts";

/** The events of rules 46 to 56. */
export const NIGHT_LINES = {
  phaseStarted: silent,
  phaseJoined: silent,
  readinessChanged: silent,
  phaseEnded: silent,
  plottingEnded: silent,
  swapped: ({ model, target }, { who }) =>
    logLine("minor", `${who(model)} changes places with ${who(target)}.`, 47),
  groundHeld: ({ model, on }, { who }) =>
    on ? logLine("minor", `${who(model)} holds that ground.`, 47) : undefined,

  shapeExposed: silent,
  shapeRevealed({ card, threat }, { content, headCounts }) {
    const { name, monsters } = must(content.shapes[card], `Shape card ${card}`);
    if (monsters.length === 0) return logLine("good", `The Shape was only ${name.toLowerCase()}.`, 49);
    const found = formatList(headCounts(monsters));
    return threat === undefined
      ? logLine("bad", `The light shows ${found}.`, 49)
      : logLine("bad", `The Horde spends ${threat} Threat, and the light shows ${found}.`, 56);
  },
  dreadChanged({ by, cause }) {
    if (by < 0) return logLine("good", `Dread falls by ${-by}.`, 50);
    return cause === "effect" || cause === "scream" ? logLine("bad", `Dread rises by ${by}.`, 50) : undefined;
  },
  marked: () => logLine("plain", "Something stirs in the dark. It comes as the round ends.", 50),
  markMoved: silent,
  marksCleared: () => logLine("bad", "Something has got in.", 50),
  eventTurned({ card }, { content }) {
    const { name, text } = must(content.events[card], `event ${card}`);
    return logLine("bad", `${name}. ${text}`, 50);
  },
  timeRanOut: ({ cause }) =>
    cause === "overrun"
      ? logLine("bad", "They pour in from every side.", 50)
      : logLine("bad", "Time is up.", 57),
  threatSpent: ({ on, threat }) =>
    logLine(
      "bad",
      {
        placeShape: `The Horde spends ${threat} Threat on a Shape.`,
        jamDoor: `The Horde spends ${threat} Threat to jam a door.`,
        cutLights: `The Horde spends ${threat} Threat to cut the lights.`,
      }[on],
      56,
    ),

  reloaded: ({ model, item }, { who, what }) => logLine("plain", `${who(model)} reloads ${what(item)}.`, 51),
  wentDown: ({ model }, { who }) => logLine("bad", `${who(model)} is down, and needs lifting.`, 53),
  lifted: ({ model, target }, { who }) => logLine("good", `${who(model)} lifts ${who(target)}.`, 53),
  replacementDue: ({ round }) => logLine("plain", `That player gets a new survivor in round ${round}.`, 53),
  survivorJoined: ({ model }, { who, table }) =>
    logLine("good", `${who(model)} comes out of hiding.`, isBystander(table, model) ? 57 : 53),
  seatResigned: () => logLine("plain", "A player has left.", 1),

  burst: ({ model }, { who }) => logLine("plain", `${who(model)} bursts over all that touches it.`, 57),
  stalkerHeard: () => logLine("bad", "Heavy steps shake the floor. Something is coming next round.", 54),
  stalkerFell: ({ model, lurker }, { who }) =>
    logLine("good", `${who(model)} falls. It will rise in round ${lurker.round}.`, 54),
  stalkerCame: ({ lurker }, { lurking }) =>
    logLine("bad", lurker.hasFallen ? `${lurking(lurker)} rises, whole.` : `${lurking(lurker)} is here.`, 54),
  stalkerDestroyed: ({ lurker }, { lurking }) =>
    logLine("good", `${lurking(lurker)} will not rise again.`, 54),

  screamed: ({ model }, { who }) => logLine("bad", `${who(model)} screams at the light.`, 57),
  woke: ({ model }, { who }) => logLine("bad", `${who(model)} wakes.`, 57),

  talentUsed: ({ model }, { who, table }) =>
    logLine("plain", `${who(model)} uses a talent: ${must(talentOf(table, model), "talent").name}.`, 55),
  landed: silent,
  shoved: ({ target }, { who }) => logLine("good", `${who(target)} reels back.`, 55),
  sprinted: silent,
  steadied: silent,
  patchedUp: ({ target, healed }, { who }) =>
    logLine("good", `${who(target)} gets ${pluralize(healed, "wound")} back.`, 55),
} satisfies Partial<Lines>;
