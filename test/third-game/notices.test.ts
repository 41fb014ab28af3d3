import { expect, test } from "vitest";
import { noticesOf } from "../../server/features/push/notices.ts";
import { timeOut } from "../../server/match/model/absence.ts";
import {
  BOT_ID_PREFIX,
  changeMetadata,
  changeSeat,
  newSeat,
  withLineups,
} from "../../server/match/model/match.ts";
import { play } from "../../server/match/model/playing.ts";
import { createMatch } from "../../server/match/model/seating.ts";
import { forceStart } from "../../server/match/model/starting.ts";
import { pig } from "./pig/game.ts";

const HOLD = { type: "hold" };
const RED_WINS = "The red counter wins.";

const { match: empty } = createMatch(pig, { code: "BCDFGHJK", host: "ada", seed: "5eed" });
const seats = ["ada", "ben"].map((id) => newSeat({ id, name: id }, ""));
const { match: started } = forceStart(withLineups({ ...empty, seats }, ["red", "blue"]));
const aboutToWin = {
  ...changeMetadata(started, { clocks: [{ seat: 0, key: pig.turnOf(started.table).key, since: 0 }] }),
  table: { ...started.table, pot: 100 },
};

/** What each player is told of a change, with nobody connected. */
function told(before, change = (match) => play(match, 0, HOLD), kinds = ["turn", "news"]) {
  const notices = noticesOf(change(before), before, () => false, { calendar: 0, service: 0 }).filter(
    ({ kind }) => kinds.includes(kind),
  );
  return Object.fromEntries(notices.map(({ player, message }) => [player, message.body]));
}

test("a player is not called to a turn that a bot plays for them", () => {
  expect(told(started)).toEqual({ ben: "It is your turn." });
  expect(told(changeSeat(started, 1, { bot: "normal" }))).toEqual({});
});

test("a player hears of an end that was played for them, and not of one that they played", () => {
  expect(told(aboutToWin)).toEqual({ ben: RED_WINS });
  expect(told(changeSeat(aboutToWin, 0, { bot: "normal" }))).toEqual({ ada: RED_WINS, ben: RED_WINS });
  expect(told(aboutToWin, (match) => timeOut(match, 0))).toEqual({ ada: RED_WINS, ben: RED_WINS });
});

test("a turn notice is withdrawn however the turn ends, and only then", () => {
  const withdrawn = (before, change) => told(before, change, ["withdrawal"]);
  const timed = { ...aboutToWin, table: { ...started.table, pot: 5 } };
  const seatChanged = (to) => (match) => ({ match: changeSeat(match, 0, to) });
  expect(withdrawn(started)).toEqual({ ada: "You have made your move." });
  expect(withdrawn(timed, (match) => timeOut(match, 0))).toEqual({ ada: "Your time ran out." });
  expect(withdrawn(aboutToWin)).toEqual({ ada: RED_WINS });
  expect(withdrawn(started, seatChanged({ bot: "normal" }))).toEqual({ ada: "Your turn is over." });
  expect(withdrawn(started, seatChanged({ player: "cy" }))).toEqual({ ada: "Your turn is over." });
  expect(withdrawn(started, seatChanged({ wantsPause: true }))).toEqual({});
});

test("a bot is told nothing", () => {
  expect(told(changeSeat(aboutToWin, 1, { player: `${BOT_ID_PREFIX}Ash`, bot: "normal" }))).toEqual({});
});
