import { marked } from "marked";
import { expect, test } from "vitest";
import { hive } from "../../../../shared/games/hive/game.ts";
import { dayReport, formatReport } from "../../../../shared/games/hive/report.ts";

function actionsWith(name = "Vex", team = "Rust Dogs") {
  const begun = {
    type: "begun",
    ring: 3,
    teams: [{ name: team }, { name: "Night" }],
    units: [
      { id: "vex", name, team: 0, role: "leader", hits: 5 },
      { id: "tom", name: "Tom", team: 0, role: "ganger", hits: 0 },
      { id: "yeld", name: "Yeld", team: 1, role: "spyrer", hits: 10 },
      { id: "monster", name: "The Monster", role: "monster", hits: 1, at: 1 },
    ],
    relics: { sniper: { holder: "vex" }, healer: { at: 2 } },
    order: [0, 1],
  };
  return [
    begun,
    { type: "deployed", team: 0, at: 0 },
    { type: "dayStarted", day: 1 },
    { type: "moved", unit: "vex", from: 0, to: 1 },
    { type: "hit", unit: "vex", by: "monster", hits: 1, cause: "entry" },
    { type: "dayStarted", day: 2 },
  ].map((event, index) => ({ version: index + 1, events: [event] }));
}

const ACTIONS = actionsWith();
const TABLE = { ...hive.emptyTable(hive.content(hive.options.parse({}))), day: 2 };

test("a past day's report has its lines and the board that it left", () => {
  const later = { version: 7, events: [{ type: "moved", unit: "vex", from: 1, to: 2 }] };
  expect(formatReport(dayReport(TABLE, [...ACTIONS, later], 1), "markdown")).toBe(`**Hinterhive: Day 1**

- Vex moves to the Lantern Market.
- The Monster strikes Vex on entering for 1.

**The board at the end of Day 1**

- **Slag Pits**: empty
- **Lantern Market**: Vex (Leader, Rust Dogs): 4 Hits, with the Long Lens; The Monster: 1 Hit
- **Pump House**: The Blood Pump, on the ground
- **Reserve**: Yeld (Spyrer, Night): 10 Hits
`);
});

test("each event belongs to one day", () => {
  const deployment = dayReport(TABLE, ACTIONS, 0);
  expect(deployment.lines).toEqual([
    "The order drawn: Rust Dogs and Night.",
    "Rust Dogs deploy in the Slag Pits.",
  ]);
  expect(deployment.board[0].contents).toEqual(["Vex (Leader, Rust Dogs): 5 Hits, with the Long Lens"]);
  expect(dayReport(TABLE, ACTIONS, 2)).toMatchObject({
    lines: ["Nothing has happened yet."],
    boardTitle: "The board",
  });
});

test("what was taken back is left out", () => {
  const actions = [...ACTIONS.slice(0, 5), { version: 6, events: [], undo: true }];
  expect(dayReport(TABLE, actions, 1).lines).toEqual(["Vex moves to the Lantern Market."]);
});

const NAMES = [
  ...[
    "**a** _b_ `c` ~~d~~",
    "# a",
    "> a",
    "- a",
    "+ a",
    "1. a",
    "1) a",
    "---",
    "```",
    "a | b",
    "a\\",
    "&amp;",
  ],
  ...[
    "[a](//b.co)",
    "![a](b)",
    "[a]: b",
    "<img src=x>",
    "<!--",
    "https://a.co",
    "www.a.co",
    "a@b.co",
    "@everyone",
  ],
  ...["[/list][b]a", "[url=//a.co]a[/url]", "[*]a", "[x] a"],
];
const reportFor = (name, format) => formatReport(dayReport(TABLE, actionsWith(name, name), 1), format);
const ENTITIES = { "&lt;": "<", "&gt;": ">", "&amp;": "&" };

test.each(NAMES)("%j stays text in Markdown", (name) => {
  const html = marked.parse(reportFor(name, "markdown"));
  const tags = /<[^>]*>/g;
  expect(html.match(tags)).toEqual(marked.parse(reportFor("Vex", "markdown")).match(tags));
  const shown = html.replace(tags, "").replace(/&\w+;/g, (entity) => ENTITIES[entity]);
  expect(shown).not.toMatch(/@\w|:\/\/|www\.\w/);
  expect(shown.replaceAll("\u2060", "")).toContain(`\n${name} moves to`);
});

test.each(NAMES)("%j stays text in BBCode", (name) => {
  const text = reportFor(name, "bbcode");
  const tags = /\[[^\]]*\]/g;
  expect(text.match(tags)).toEqual(reportFor("Vex", "bbcode").match(tags));
  expect(text).not.toMatch(/@\w|:\/\/|www\.\w/);
});
