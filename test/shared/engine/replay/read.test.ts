import { expect, test } from "vitest";
import { checkDice } from "../../../../shared/engine/replay/check.ts";
import { writeReplay } from "../../../../shared/engine/replay/file.ts";
import { MAX_REPLAY_BYTES, readReplay } from "../../../../shared/engine/replay/read.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { GAMES } from "../../../../shared/games/registry.ts";
import { MATCHES } from "../../../support/matches.ts";
import { fixture, recordMatch } from "./recordings.ts";

const TEXT = fixture("v1-horror").toString();
const FILE = JSON.parse(TEXT);

const read = (source) => readReplay(Buffer.from(source), GAMES);
const edited = (change) => JSON.stringify({ ...FILE, ...change });
const sortKeys = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
    : value;

test("what is written reads back the same", () => {
  const { replay } = read(TEXT);
  expect(read(writeReplay(replay)).replay).toEqual(replay);
});

test.each(["v1-horror", "v2-horror"])("%s is upgraded as it is read, and written as version 5", (name) => {
  const reinforcementsIn = ({ actions }) =>
    actions.flatMap(({ events }) => events).filter(({ type }) => type === "reinforced");
  const old = reinforcementsIn(JSON.parse(fixture(name)));
  const { replay } = read(fixture(name));

  expect(old).not.toEqual([]);
  expect(reinforcementsIn(replay)).toEqual(
    old.map(({ type, zombies, others = [] }) => ({
      type,
      monsters: [...Array(zombies).fill("zombie"), ...others],
    })),
  );
  expect(replay.content.mission.name).toBe("Escape");
  expect(JSON.parse(writeReplay(replay)).version).toBe(5);
});

test.each([-1, 41, "two"])("an old event with %j Zombies is reported as damage", (zombies) => {
  const { game, replay } = read(
    TEXT.replace(/"zombies":\s*1\b(?=\s*})/, `"zombies":${JSON.stringify(zombies)}`),
  );
  expect(checkDice(game, replay).message).toMatch(/damaged at action \d+, event \d+ \(reinforced\)/);
});

test.each([
  ["a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["sorted keys", JSON.stringify(FILE, sortKeys, 2)],
  ["a field of its own", edited({ note: "Close one" })],
])("a file saved again with %s still passes", (_, source) => {
  const { game, replay } = read(source);
  expect(checkDice(game, replay).kind).toBe("fair");
});

test.each([...MATCHES.horror.setUps.keys()])(
  "set-up %i reads back in order after a tool has sorted its keys",
  (number) => {
    const played = recordMatch(horror, number);
    const { replay } = read(JSON.stringify(JSON.parse(writeReplay(played)), sortKeys));
    for (const part of ["survivors", "monsters", "tiles"])
      expect(Object.keys(replay.content[part])).toEqual(Object.keys(played.content[part]));
    expect(checkDice(horror, replay).kind).toBe("fair");
  },
);

test.each(["utf8", "latin1"])("an accented name in %s is read as it was written", (encoding) => {
  const seats = FILE.seats.map((seat) => ({ ...seat, name: "Zo\u00eb" }));
  expect(read(Buffer.from(edited({ seats }), encoding)).replay.seats).toEqual(seats);
});

test.each([
  ["empty", " \n", "That file is empty."],
  ["cut off", TEXT.slice(0, 5000), "That replay is cut off"],
  ["a web page", "<!doctype html>", "not a Holdout replay"],
  ["other JSON", '{"name":"holdout"}', "not a Holdout replay"],
  ["null", "null", "not a Holdout replay"],
  ["too big", Buffer.alloc(MAX_REPLAY_BYTES + 1), "over 16 MB"],
  ["newer", edited({ version: 6, actions: "anything" }), "newer Holdout: it has version 6"],
  ["of version 1 with a second seed", edited({ reseeds: [{ from: 2, seedHash: "" }] }), "only one seed"],
  [
    "reseeded before it starts",
    edited({ version: 2, reseeds: [{ from: 1, seedHash: "" }] }),
    "reseeds[0].from",
  ],
  ["of another game", edited({ game: "chess" }), 'does not have: "chess"'],
  ["odd in a text", edited({ code: { length: { toString: 1 } } }), "damaged: Invalid input: an object"],
  ["without actions", edited({ actions: [] }), "damaged at actions"],
  ["wrong in one field", edited({ seats: [{ name: 7, salt: "" }] }), "damaged at seats[0].name"],
  [
    "out to hang the page",
    edited({ content: { ...FILE.content, deck: { knife: 1e9 } } }),
    "beyond any real match",
  ],
  [
    "damaged in every event",
    edited({ actions: [{ version: 1, events: Array(300_000).fill(0) }] }),
    "damaged at actions[0].events[0]",
  ],
  [
    "damaged in every seed",
    edited({ reseeds: Array(200_000).fill({ from: 0, seedHash: "" }) }),
    "That replay is damaged",
  ],
  [
    "padded with content",
    edited({ content: { ...FILE.content, encounters: Array(600_000).fill(0) } }),
    "damaged at content: is larger",
  ],
  [
    "nested without end",
    TEXT.replace('"content": {', `"content": {"a":${"[".repeat(1e5)}${"]".repeat(1e5)},`),
    "beyond any real match",
  ],
])("a file that is %s is refused with the cause", (_, source, words) => {
  expect(() => read(source)).toThrow(words);
});
