import { readFileSync, writeFileSync } from "node:fs";

// Draws docs/balance.svg from the table in docs/measurements.md, so that the figures stand once.

const PARTIES = [2, 4, 6];
/** Of wins on Normal, in percent. */
const BAND = { low: 35, high: 70 };
const DIFFICULTIES = [
  { letter: "E", fill: "#fff", ink: "#222" },
  { letter: "N", fill: "#222", ink: "#fff" },
  { letter: "H", fill: "#c9c9c9", ink: "#222" },
];
const [LEFT, TOP, ROW, PANEL, GAP] = [130, 62, 24, 200, 28];

const docs = new URL("../docs/", import.meta.url);
const table = /^\| Mission +\| 2 survivors .*\n.*\n((?:\|.*\n)+)/m.exec(
  readFileSync(new URL("measurements.md", docs), "utf8"),
);
if (!table?.[1]) throw new Error("docs/measurements.md has no table of missions by survivors");

const rows = table[1]
  .trim()
  .split("\n")
  .map((row) => row.split("|").slice(1, -1))
  .map(([name = "", ...cells]) => ({
    name: name.trim(),
    rates: cells.map((cell) => cell.split("/").map(Number)),
  }));

const bottom = TOP + rows.length * ROW;
const [width, height] = [LEFT + PARTIES.length * (PANEL + GAP), bottom + 28];
const yOf = (row: number) => TOP + (row + 0.5) * ROW;

function label(x: number, y: number, text: string, attributes = 'text-anchor="middle"'): string {
  return `<text x="${x}" y="${y}" ${attributes}>${text}</text>`;
}

const panels = PARTIES.flatMap((party, panel) => {
  const xOf = (percent: number) => LEFT + panel * (PANEL + GAP) + (PANEL * percent) / 100;
  const marks = rows.flatMap(({ rates }, row) => [
    `<path d="M${xOf(0)} ${yOf(row)}H${xOf(100)}" stroke="#ddd"/>`,
    ...DIFFICULTIES.flatMap(({ letter, fill, ink }, index) => {
      const x = xOf(rates[panel]?.[index] ?? 0);
      return [
        `<circle cx="${x}" cy="${yOf(row)}" r="8" fill="${fill}" stroke="#222"/>`,
        label(x, yOf(row) + 4, letter, `text-anchor="middle" font-size="11" fill="${ink}"`),
      ];
    }),
  ]);
  return [
    `<path d="M${xOf(BAND.low)} ${TOP}H${xOf(BAND.high)}V${bottom}H${xOf(BAND.low)}z" fill="#f4b84a66"/>`,
    label(xOf(50), TOP - 10, `${party} survivors`),
    ...[0, BAND.low, BAND.high, 100].map((percent) => label(xOf(percent), bottom + 18, String(percent))),
    ...marks,
  ];
});

writeFileSync(
  new URL("balance.svg", docs),
  [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="sans-serif" font-size="13">`,
    "<title>Matches of each mission that bot survivors win</title>",
    `<path d="M0 0h${width}v${height}H0z" fill="#fff"/>`,
    label(
      width / 2,
      22,
      "Percent of matches that bots win on Easy, Normal and Hard, with the target for Normal",
    ),
    ...rows.map(({ name }, row) => label(LEFT - 16, yOf(row) + 4, name, 'text-anchor="end"')),
    ...panels,
    "</svg>\n",
  ].join("\n"),
);
