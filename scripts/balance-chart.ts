import { readFileSync, writeFileSync } from "node:fs";

// Draws docs/balance.svg from the table in docs/measurements.md, so that the figures stand once.

const TARGETS = [
  { name: "Easy", low: 75, high: 90 },
  { name: "Normal", low: 45, high: 60 },
  { name: "Hard", low: 15, high: 30 },
];
const PLOT = { left: 50, top: 40, width: 570, height: 250 };
const COLUMN = PLOT.width / TARGETS.length;

const docs = new URL("../docs/", import.meta.url);
const table = /^\| Survivors +\| Easy +\| Normal +\| Hard +\|\n.*\n((?:\|.*\n)+)/m.exec(
  readFileSync(new URL("measurements.md", docs), "utf8"),
);
if (!table?.[1]) throw new Error("docs/measurements.md has no table of survivors by difficulty");

const rows = table[1]
  .trim()
  .split("\n")
  .map((row) => row.match(/[\d.]+/g)?.map(Number) ?? []);

function yOf(percent: number): number {
  return Math.round(10 * (PLOT.top + PLOT.height * (1 - percent / 100))) / 10;
}

function label(x: number, y: number, text: string, anchor = "middle"): string {
  return `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;
}

const grid = [0, 25, 50, 75, 100].flatMap((percent) => [
  `<path d="M${PLOT.left} ${yOf(percent)}h${PLOT.width}" stroke="#ddd"/>`,
  label(PLOT.left - 8, yOf(percent) + 4, `${percent}%`, "end"),
]);

const columns = TARGETS.flatMap(({ name, low, high }, column) => {
  const left = PLOT.left + column * COLUMN;
  const marks = rows.flatMap(([survivors, ...figures], row) => {
    const [won = 0, least = 0, most = 0] = figures.slice(3 * column);
    const x = left + (COLUMN * (row + 1)) / (rows.length + 1);
    return [
      `<path d="M${x} ${yOf(least)}V${yOf(most)}" stroke="#222" stroke-width="2"/>`,
      `<circle cx="${x}" cy="${yOf(won)}" r="4" fill="#222"/>`,
      label(x, yOf(0) + 18, String(survivors)),
    ];
  });
  return [
    `<path d="M${left + 16} ${yOf(low)}V${yOf(high)}h${COLUMN - 32}V${yOf(low)}z" fill="#f4b84a66"/>`,
    ...marks,
    label(left + COLUMN / 2, yOf(0) + 38, name),
  ];
});

writeFileSync(
  new URL("balance.svg", docs),
  [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 640 345" font-family="sans-serif" font-size="13">',
    "<title>Matches of Escape that bot survivors win</title>",
    '<path d="M0 0h640v345H0z" fill="#fff"/>',
    label(320, 22, "Escape: matches won by 2, 3 and 4 survivors, with 95% intervals and the target bands"),
    ...grid,
    ...columns,
    "</svg>\n",
  ].join("\n"),
);
