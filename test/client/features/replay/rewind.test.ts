import { signal } from "@preact/signals";
import { expect, onTestFinished, test } from "vitest";
import { ReplayPlayer } from "../../../../client/features/replay/player.ts";
import { Rewind } from "../../../../client/features/replay/rewind.ts";
import { tablesOf } from "../../../../shared/engine/history.ts";
import { readReplay } from "../../../../shared/engine/replay/read.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { fixture } from "../../../shared/engine/replay/recordings.ts";

const { game, replay } = readReplay(fixture("v1-horror"), GAMES);
const tableAt = (moment) => tablesOf(game, replay.content, replay.actions)[moment - 1];

/** A recording, stepped by hand, stands for the live match. */
function watchFrom(moment) {
  const live = Object.assign(new ReplayPlayer(game, replay, moment), { mySeat: signal() });
  const rewind = new Rewind(game, live, async () => ({
    ...replay,
    actions: replay.actions.slice(0, live.moment.value),
  }));
  onTestFinished(rewind.start());
  const heard = [];
  rewind.onChange((change) => heard.push(change));
  return { live, rewind, heard };
}

test("the past stays on show while the match goes on, and its new actions can be reached", async () => {
  const { live, rewind, heard } = watchFrom(5);
  await rewind.stepBack();
  heard.length = 0;
  live.step(1);
  live.step(1);
  expect([rewind.table.value, heard]).toEqual([tableAt(4), []]);
  expect(rewind.log.actions.value).toHaveLength(4);

  rewind.past.value.goTo(99);
  expect(rewind.table.value).toEqual(tableAt(7));
});

test("going live is one jump, after which actions are animated again", async () => {
  const { live, rewind, heard } = watchFrom(5);
  await Promise.all([rewind.stepBack(), rewind.stepBack()]);
  heard.length = 0;
  rewind.goLive();
  live.step(1);
  expect(heard).toEqual([
    { before: tableAt(3), events: [], after: tableAt(5) },
    { before: tableAt(5), events: replay.actions[5].events, after: tableAt(6) },
  ]);
});

test("a spectator who is given a seat is brought back to the present", async () => {
  const { live, rewind } = watchFrom(5);
  await rewind.stepBack();
  live.mySeat.value = 1;
  expect([rewind.past.value, rewind.mySeat.value, rewind.table.value]).toEqual([undefined, 1, tableAt(5)]);
});
