import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sum } from "../../../shared/util/collections.ts";
import { Lanes } from "../load/lanes.ts";

/** A sample counts for the innermost frame of its stack that one of these matches. */
const PARTS = {
  "garbage collection": /^\(garbage collector\)/,
  rules: /^shared\/(games|engine)/,
  Schema: /^@colyseus\/schema|serializer|^server\/rooms\/(mirror|view)/,
  store: /^(server\/(match\/)?store|kysely|better-sqlite3)/,
  sockets:
    /^(ws\/|@colyseus\/ws-transport|msgpackr|node:net|node:internal\/stream|server\/rooms\/(socket|frames))/,
  validation: /^zod/,
  "room and match": /^(server\/|@colyseus\/core)/,
};
const REST = "Node itself";
const HEAVIEST = 25;
const MARK = /^\/\/ (?:\S*node_modules\/)?(\S+\.[cm]?[jt]s)$/;

/** Gives the source file of a frame. The bundler marks where each one begins. */
function sourceFinder() {
  const bundles = new Map();
  return ({ url, lineNumber, functionName }) => {
    if (!url.includes("/dist/server/")) return (url || functionName).split("node_modules/").at(-1);
    if (!bundles.has(url)) bundles.set(url, readFileSync(fileURLToPath(url), "utf8").split("\n"));
    const mark = bundles.get(url).findLast((line, at) => at <= lineNumber && MARK.test(line));
    return MARK.exec(mark ?? "")?.[1] ?? "";
  };
}

function tally({ nodes, samples, timeDeltas }) {
  const sourceOf = sourceFinder();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const label = (node, outer) => {
    const source = sourceOf(node.callFrame);
    node.part = Object.keys(PARTS).find((part) => PARTS[part].test(source)) ?? outer.part;
    // Native code has no file, so it counts for its caller's.
    node.source = node.callFrame.url ? source : outer.source;
    for (const child of node.children ?? []) label(byId.get(child), node);
  };
  label(nodes[0], { part: REST, source: "" });

  const [parts, functions] = [{}, {}];
  samples.forEach((id, at) => {
    const { part, source, callFrame } = byId.get(id);
    if (callFrame.functionName === "(idle)" || source === "node:inspector") return;
    const name = `${callFrame.functionName || "(anonymous)"} ${source}`.trim();
    parts[part] = (parts[part] ?? 0) + timeDeltas[at];
    functions[name] = (functions[name] ?? 0) + timeDeltas[at];
  });
  return { parts, functions };
}

/** Where the main thread is while it is not idle, so the store's share includes its wait for the disk. */
export async function profile(server, recordings, { matches, windows, moves }, file) {
  const lanes = await Lanes.open(server, recordings, { count: matches, moves: (windows + 1) * moves });
  await lanes.play(moves);
  await server.ask("startProfile");
  await lanes.play(windows * moves);
  const taken = await server.ask("stopProfile");
  await lanes.finish();
  writeFileSync(file, JSON.stringify(taken));

  const { parts, functions } = tally(taken);
  const total = sum(Object.values(parts));
  const ranked = (times) =>
    Object.entries(times)
      .sort(([, a], [, b]) => b - a)
      .map(([name, us]) => ({ name, share: us / total, us: us / (matches * windows * moves) }));
  return { file, parts: ranked(parts), functions: ranked(functions).slice(0, HEAVIEST) };
}
