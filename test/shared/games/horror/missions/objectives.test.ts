import { describe, expect, test } from "vitest";
import { doorsOf } from "../../../../../shared/games/horror/rules/board/rooms.ts";
import {
  openObjectives,
  progressOf,
  wayOutOf,
} from "../../../../../shared/games/horror/rules/mission/objectives.ts";
import {
  atSetUp,
  died,
  escaped,
  goal,
  handed,
  inRoom,
  met,
  QUIET_DREAD,
  said,
  say,
  smallMission,
} from "./small-mission.ts";

const NEVER = goal("last", { id: "never", rounds: 200 });
const reach = (tile, fields) => goal("reach", { id: tile, tile, ...fields });
const nests = (tile, count = 1) => atSetUp(inRoom("spawn", tile, { monsters: Array(count).fill("nest") }));
const joins = (survivor) => atSetUp(inRoom("join", "frontHall", { survivor }));
const open = (match) => openObjectives(match.table).map(({ id }) => id);
const playing = (objectives, ...triggers) => smallMission({ objectives, triggers });

/** How many rounds end before the match does. */
function roundsToEnd(match) {
  while (!match.table.winner && match.table.round < 20) match.endRound();
  return match.table.round;
}

describe("rule 57: leaving", () => {
  test.each([
    ["half", "survivors"],
    [1, "survivors"],
    ["all", "horde"],
  ])("with %s to get out, and one of two dead, it goes to the %s", (count, winner) => {
    const match = playing([goal("leave", { count })]);
    match.given(died("ines"));
    match.put("mara", { x: 2, y: -5 });
    if (winner === "survivors") {
      match.given({ type: "doorsSet", doors: [{ x: 2, y: -6, side: "S" }], state: "open" });
      match.act({ type: "step", way: "N" });
    }
    expect(match.table.winner).toBe(winner);
  });

  test("the way out is shut until its objective is open", () => {
    const match = playing(
      [reach("atrium"), goal("leave", { count: 1, after: ["atrium"] })],
      atSetUp({ type: "door", door: "exit", state: "open" }),
    );
    match.put("mara", { x: 2, y: -5 });
    match.refuses({ type: "step", way: "N" }, 57);
    match.put("ines", "atrium");
    match.given({ type: "turned", model: "mara", facing: "N", ap: 0 }).act({ type: "step", way: "N" });
    expect(match.table.survivors[0].fate).toBe("escaped");
  });

  test("it gives its reward and fires its triggers, once", () => {
    const match = playing(
      [goal("leave", { count: 1, reward: [say("reward")] })],
      { on: { type: "met", objective: "leave" }, effects: [say("met")] },
      { on: { type: "round", round: 1, since: "leave" }, effects: [say("later")] },
    );
    expect(said(match.after(escaped("ines")))).toEqual(["reward", "met"]);
    expect(said(match.endRound())).toEqual(["later"]);
  });

  test("an optional one opens the way out where none is required", () => {
    const optional = goal("leave", { count: 1, isOptional: true });
    expect(wayOutOf(playing([NEVER, optional]).table)).toEqual(optional);
    const required = goal("leave", { id: "late", count: 1, after: ["never"] });
    expect(wayOutOf(playing([NEVER, optional, required]).table)).toBeUndefined();
  });

  test("one that is not open yet is not met by those who left for another", () => {
    const match = playing([
      reach("atrium", { isOptional: true }),
      goal("leave", { id: "one", count: 1, after: ["atrium"], either: "out" }),
      goal("leave", { id: "all", count: "all", either: "out" }),
    ]);
    match.after(escaped("ines"));
    expect(open(match)).toEqual(["atrium", "all"]);
  });

  test("with something to carry or someone to escort, it waits for that", () => {
    const carrying = playing([goal("leave", { count: 1, carrying: "fuse" })]);
    carrying.after(handed("mara", "fuse-9"), escaped("ines"));
    expect([open(carrying), open(carrying.given(escaped("mara")))]).toEqual([["leave"], []]);

    const escorting = playing([goal("leave", { count: 1, escorting: "kid" })], joins("kid"));
    escorting.endRound();
    escorting.after(escaped("mara"), escaped("ines"));
    expect([escorting.table.winner, open(escorting)]).toEqual([undefined, ["leave"]]);
    expect(open(escorting.given(escaped("kid")))).toEqual([]);
  });
});

describe("rule 57: objectives", () => {
  test("take: so many are held at once, and it stays met when they are gone", () => {
    const take = goal("take", { item: "fuse", count: { 2: 2, 3: 3, 4: 4, 5: 5, 6: 6 } });
    const match = playing([take, NEVER]);
    expect(met(match.after(handed("mara", "fuse-8")))).toEqual([]);
    expect(met(match.after(handed("ines", "fuse-9")))).toEqual(["take"]);
    match.act({ type: "drop", item: "fuse" });
    expect(progressOf(match.table, take)).toEqual({ done: 2, needed: 2 });
  });

  test("take: the right one is found among caches that share a deck", () => {
    const caches = ["atrium", "stairwell"].map((tile) => inRoom("cache", tile, { deck: "fuses" }));
    const match = playing([goal("take", { item: "fuse", count: 1 })], atSetUp(...caches));
    const marks = Object.values(match.table.unsearched).filter(({ deck }) => deck === "fuses");
    const searches = marks.map(({ x, y }) => {
      match.put("mara", { x, y });
      return met(match.act({ type: "search" }));
    });
    expect(searches).toEqual([[], ["take"]]);
  });

  test("reach: a survivor, one who carries something, or a bystander stands in the room", () => {
    const match = playing(
      [reach("atrium"), reach("stairwell", { carrying: "fuse" }), reach("squadRoom", { escorting: "kid" })],
      joins("kid"),
    );
    expect(met(match.put("mara", "atrium"))).toEqual(["atrium"]);
    expect(met([...match.put("mara", "stairwell"), ...match.after(handed("ines", "fuse-9"))])).toEqual([]);
    expect(met(match.after(handed("mara", "fuse-10")))).toEqual(["stairwell"]);
    expect(met(match.put("ines", "squadRoom"))).toEqual([]);
    expect(met(match.put("kid", { x: 6, y: 7 }))).toEqual(["squadRoom"]);
    expect(match.table.winner).toBe("survivors");
  });

  test("kill: so many of any kind, or of the one named", () => {
    const match = playing(
      [goal("kill", { id: "any", count: 2 }), goal("kill", { id: "nests", count: 2, monster: "nest" })],
      nests("atrium", 2),
      atSetUp(inRoom("spawn", "atrium", { monsters: ["zombie"] })),
    );
    expect(["nest-1", "zombie-3", "nest-2"].map((id) => met(match.after(died(id))))).toEqual([
      [],
      ["any"],
      ["nests"],
    ]);
  });

  test("kill: one in the Horde's turn of the last round is in time", () => {
    const match = smallMission({ objectives: [goal("kill", { count: 1 })], losing: { lastRound: 1 } });
    match.given({ type: "spawned", model: "zombie-1", kind: "zombie", at: { x: 2, y: 0 }, facing: "S" });
    match.endRound([1, 6, 6]);
    expect(match.table.winner).toBe("survivors");
  });

  test("last: rounds are counted from when it opens, and each for one objective in a chain", () => {
    expect(roundsToEnd(playing([goal("last", { rounds: 3 })]))).toBe(3);
    expect(
      roundsToEnd(
        playing([goal("last", { rounds: 2 }), goal("last", { id: "more", rounds: 2, after: ["last"] })]),
      ),
    ).toBe(4);

    const match = playing([
      reach("atrium", { either: "way" }),
      reach("stairwell", { either: "way" }),
      goal("last", { rounds: 2, after: ["atrium"] }),
    ]);
    match.endRound();
    match.endRound();
    match.put("mara", "stairwell");
    expect(roundsToEnd(match)).toBe(4);
  });

  test("hold: only rounds that end with a survivor in the room count", () => {
    const match = playing([goal("hold", { tile: "atrium", rounds: 2 })]);
    for (const room of ["atrium", "stairwell", "atrium"]) {
      expect(match.table.winner).toBeUndefined();
      match.put("mara", room);
      match.endRound();
    }
    expect(match.table.winner).toBe("survivors");
  });

  test("work: a site takes its actions, its noise and what it needs, and then has its effects", () => {
    const match = smallMission(
      {
        rules: { dread: QUIET_DREAD },
        objectives: [goal("work", { site: "panel", count: 1 })],
        triggers: [atSetUp(inRoom("site", "atrium", { site: "panel" }))],
      },
      { patch: { sites: { panel: { needs: "fuse", noise: 3, whenDone: [say("mended")] } } } },
    );
    match.refuses({ type: "work" }, 57);
    match.put("mara", Object.values(match.table.sites)[0]);
    match.refuses({ type: "work" }, 57);
    match.given(handed("mara", "fuse-9")).act({ type: "work" });
    expect([match.ap, match.kindsHeld("mara"), match.table.winner]).toEqual([
      5,
      ["handgun", "fuse"],
      undefined,
    ]);
    expect(said(match.act({ type: "work" }))).toEqual(["mended"]);
    expect(match.table.dread).toBe(1 + 2 * 3);
    expect([match.table.sites, match.kindsHeld("mara"), match.table.winner]).toEqual([
      {},
      ["handgun"],
      "survivors",
    ]);
  });

  test("clear: a survivor stands in the room, and no monster does", () => {
    const match = playing([goal("clear", { tile: "atrium" })], nests("atrium"));
    expect(met(match.put("mara", { x: 5, y: 2 }))).toEqual([]);
    expect(met(match.after(died("nest-1")))).toEqual(["clear"]);
  });

  test("seal: every door is blocked, with the monster inside and the survivors out", () => {
    const sealed = (monsterIn, maraIn, state) => {
      const match = playing([goal("seal", { tile: "atrium", monster: "nest" })], nests(monsterIn));
      match.put("mara", maraIn ? { x: 5, y: 2 } : { x: 4, y: 2 });
      return met(match.after({ type: "doorsSet", doors: doorsOf(match.table, 1), state })).length > 0;
    };
    expect(sealed("atrium", false, "blocked")).toBe(true);
    expect([
      sealed("atrium", false, "closed"),
      sealed("atrium", true, "blocked"),
      sealed("armoury", false, "blocked"),
    ]).toEqual([false, false, false]);
  });
});

describe("rule 57: joining", () => {
  test("in order: the second does not count before the first", () => {
    const match = playing([reach("atrium"), reach("stairwell", { after: ["atrium"] })]);
    expect(["stairwell", "atrium", "stairwell"].map((room) => met(match.put("mara", room)))).toEqual([
      [],
      ["atrium"],
      ["stairwell"],
    ]);
  });

  test("all are needed, but of either one will do, and an optional one only gives its reward", () => {
    const match = playing([
      reach("atrium"),
      reach("stairwell", { either: "way" }),
      reach("squadRoom", { either: "way" }),
      reach("armoury", { isOptional: true, reward: [{ type: "give", item: "rifle" }] }),
      reach("exit", { isOptional: true }),
    ]);
    match.put("mara", "armoury");
    match.put("mara", "squadRoom");
    expect([open(match), match.kindsHeld("mara")]).toEqual([
      ["atrium", "exit"],
      ["handgun", "rifle"],
    ]);
    match.put("mara", "atrium");
    expect(match.table.winner).toBe("survivors");
  });

  test("a win waits for the trigger that brings in a further objective", () => {
    const twist = (objective) => ({
      on: { type: "met", objective },
      effects: [{ type: "objective", objective: "more" }],
    });
    const more = goal("last", { id: "more", rounds: 2, isHidden: true });
    const match = playing([reach("atrium"), more], twist("atrium"));
    expect(open(match)).toEqual(["atrium"]);
    match.put("mara", "atrium");
    expect([open(match), roundsToEnd(match)]).toEqual([["more"], 2]);
    expect(roundsToEnd(playing([goal("last", { rounds: 1 }), more], twist("last")))).toBe(3);
  });
});

describe("rule 57: losing", () => {
  test.each([
    [0, "horde"],
    [1, undefined],
  ])("where %i may die, one death leaves the winner %s", (deaths, winner) => {
    const match = smallMission({ losing: { deaths }, triggers: [joins("kid")] });
    match.after(died("kid"));
    expect(match.table.winner).toBeUndefined();
    match.after(died("ines"));
    expect(match.table.winner).toBe(winner);
  });

  test("the thing to protect is lost", () => {
    const match = smallMission({ losing: { protect: ["generator"] }, triggers: [joins("generator")] });
    match.after(died("generator"));
    expect(match.summary).toBe("The Horde wins. The generator is lost.");
  });

  test("the one to escort is lost, unless there is another way to win", () => {
    const escort = reach("atrium", { escorting: "kid", either: "way" });
    const summaries = [[escort], [escort, { ...NEVER, either: "way" }]].map((objectives) => {
      const match = playing(objectives, joins("kid"));
      match.after(died("kid"));
      return match.summary;
    });
    expect(summaries).toEqual(["The Horde wins. The kid is lost.", undefined]);
  });

  test("only a bystander is left", () => {
    const match = playing([NEVER], joins("kid"));
    match.endRound();
    match.after(died("mara"), died("ines"));
    expect(match.table.winner).toBe("horde");
  });

  test("time is up as the last round ends", () => {
    const match = smallMission({ losing: { lastRound: 2 } });
    expect([roundsToEnd(match), match.summary]).toEqual([2, "The Horde wins. Time has run out."]);
  });
});
