import { expect, test } from "vitest";
import { horror } from "../../../../shared/games/horror/game.ts";
import { newMatch } from "../../../support/horror.ts";

test("a short match reads as plain words", () => {
  const match = newMatch([["mara", "teo"]], {
    difficulty: "easy",
    tops: { tiles: ["atrium"], items: ["shotgun"] },
  });
  const events = [
    ...match.act({ type: "step", way: "N" }),
    ...match.act({ type: "door", side: "N", action: "open" }),
    ...match.act({ type: "layTile", turns: 0 }, [2]),
    ...match.act({ type: "snapFire", item: "handgun" }),
    ...match.act({ type: "endTurn" }),
    ...match.act({ type: "turn", facing: "W" }),
    ...["W", "W", "NW"].flatMap((way) => match.act({ type: "step", way })),
    ...match.act({ type: "search" }),
    ...match.act({ type: "endTurn" }),
    ...match.act({ type: "endTurn" }),
    ...match.act({ type: "endTurn" }, [3, 4]),
    ...match.act({ type: "shoot", item: "handgun", target: "zombie-1" }, [1, 1]),
    ...match.act({ type: "unjam", item: "handgun" }, [1, 1]),
    ...match.act({ type: "attack", target: "zombie-1" }, [2, 3, 6]),
    ...match.act({ type: "attack", target: "zombie-1" }, [5, 2, 3]),
  ];
  const lines = events.flatMap((event) => horror.describe(event, match.table) ?? []);
  expect(lines.map(({ text, sum }) => (sum ? `${text} [${sum}]` : text)).join("\n")).toMatchInlineSnapshot(`
    "Mara Quill opens a door.
    Mara Quill finds a room: Atrium.
    Inside: 1 Zombie.
    Mara Quill readies Snap Fire with the handgun.
    Teo Brandt has 6 AP.
    Teo Brandt turns to face west.
    Teo Brandt searches and finds the shotgun, but cannot carry it.
    Round 2
    Mara Quill has 6 AP.
    Teo Brandt has 6 AP.
    Snap Fire! Mara Quill fires the handgun at Zombie 1 and misses. [3 + 4 = 7, needing 8]
    Round 3
    Mara Quill has 6 AP.
    Mara Quill rolls a double 1, and the handgun jams. [1 + 1 = 2, needing 8]
    Mara Quill rolls a double 1 and breaks the handgun. [1 + 1 = 2, needing 5]
    Mara Quill attacks Zombie 1 and loses. [Attack: 3 against 6]
    Mara Quill takes 1 wound.
    Mara Quill and Zombie 1 are in hand-to-hand.
    Mara Quill attacks Zombie 1 and wins. [Attack: 5 against 3]
    Zombie 1 takes 1 wound.
    Zombie 1 is destroyed."
  `);
});
