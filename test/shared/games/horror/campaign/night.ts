import { applyAll, start } from "../../../../../shared/engine/play.ts";
import { horrorCampaign as rules } from "../../../../../shared/games/horror/campaign/campaign.ts";
import { horror } from "../../../../../shared/games/horror/game.ts";
import { quickDice } from "../../../../support/dice.ts";

export { rules };

export function begun(members = ["ann", "bob"], options = {}, seed = "test") {
  return members.reduce(rules.join, rules.start(rules.options.parse(options), seed));
}

/** Every mission is judged by these, so that no test depends on what the map's missions ask for. */
const OBJECTIVES = [
  { type: "leave", id: "leave", text: "Leave", count: 1 },
  { type: "last", id: "extra", text: "Linger", rounds: 200, isOptional: true },
];

/** The table of the mission under way, once it is set up and these events have followed. */
export function tableAfter(campaign, events) {
  const { content, seats } = rules.match(campaign);
  const lineups = seats.map(({ lineup }) => lineup);
  const { table } = start(horror, content, lineups, quickDice(1));
  const mission = { ...content.mission, objectives: OBJECTIVES };
  return applyAll(horror, { ...table, content: { ...content, mission } }, events.flat());
}

/** Plays the next mission as those events, or as the events that a function makes of the party. */
export function afterMission(campaign, events) {
  const playing = rules.launch(campaign);
  return rules.finish(
    playing,
    tableAfter(playing, typeof events === "function" ? events(partyOf(playing)) : events),
  );
}

export const partyOf = ({ party }) => party.map(({ survivor }) => survivor);

export const WON = { type: "matchEnded", winner: "survivors" };
export const GAVE_UP = { type: "matchEnded", winner: "horde" };
export const LOST = [{ type: "timeRanOut", cause: "overrun" }, GAVE_UP];
export const metObjective = (objective) => ({ type: "objectiveMet", objective });
export const fell = (model) => ({ type: "wentDown", model });
export const found = (model, seat) => ({
  type: "survivorJoined",
  model,
  seat,
  at: { x: 0, y: 0 },
  facing: "N",
});

/** The code and message with which a transition is refused. */
export function refusalOf(transition) {
  try {
    transition();
  } catch ({ refusal, message }) {
    return `${refusal?.code}: ${message}`;
  }
}
