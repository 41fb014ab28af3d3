import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { buildProgram } from "../support/process.ts";
import { hardware } from "./hardware.ts";
import { busy, latency, spectators } from "./measures/actions.ts";
import { late } from "./measures/late.ts";
import { profile } from "./measures/profile.ts";
import { FASTEST, VARIANTS } from "./peer/settings.ts";
import { CACHE, GAME_IDS, recordings } from "./recordings.ts";
import { ratiosOf, report } from "./report.ts";
import { measureHorde } from "./rules/horde.ts";
import { SERVER_NAMES, withServer } from "./servers/servers.ts";
import { summary } from "./statistics.ts";

/** Each of so many `matches` at once plays `moves` in each of the timed `windows`. */
const SIZES = {
  full: {
    recordings: 20,
    warmUp: { matches: 50, windows: 1, moves: 20 },
    busy: { matches: 50, windows: 7, moves: 50 },
    latency: { matches: 10, windows: 7, moves: 10 },
    spectators: { matches: 10, windows: 7, moves: 8 },
    late: { matches: 10, windows: 11 },
  },
  quick: {
    recordings: 4,
    warmUp: { matches: 20, windows: 1, moves: 20 },
    busy: { matches: 50, windows: 3, moves: 15, depth: 0.25 },
    latency: { matches: 4, windows: 3, moves: 5 },
    spectators: { matches: 1, windows: 3, moves: 12 },
    late: { matches: 1, windows: 7 },
  },
};

/** In the order in which they are taken, with the servers whose figures the ratios need. */
const MEASURES = {
  busy: { take: busy, servers: SERVER_NAMES },
  latency: { take: latency, servers: ["holdout", "peer", "floor"] },
  spectators: { take: spectators, servers: ["holdout", "floor"] },
  late: { take: late, servers: ["holdout"] },
};

function listOption(flag, what, names) {
  const parse = (text) => {
    const chosen = text.split(",");
    if (chosen.every((name) => names.includes(name))) return names.filter((name) => chosen.includes(name));
    throw new InvalidArgumentError(`Choose among ${names.join(", ")}.`);
  };
  return [`${flag} <names>`, `only these ${what}, with commas between`, parse, names];
}

const flags = new Command("npm run bench --")
  .description(
    "Plays the same recorded matches to Holdout, boardgame.io (the peer, with deltas off and on) and a bare relay (the floor).",
  )
  .option("--quick", "take fewer and shorter samples")
  .option("--json", "print one object")
  .option(...listOption("--only", "measures", [...Object.keys(MEASURES), "horde"]))
  .option(...listOption("--servers", "servers", SERVER_NAMES))
  .option(...listOption("--games", "games", GAME_IDS))
  .option("--profile", "also profile Holdout under the busy load")
  .option("--peer-settings", "instead, try each of boardgame.io's settings")
  .parse()
  .opts();

const sizes = flags.quick ? SIZES.quick : SIZES.full;
const began = performance.now();
const progress = (text) =>
  console.error(`${((performance.now() - began) / 1000).toFixed(0).padStart(3)} s  ${text}`);

progress("recording");
const matches = recordings(sizes.recordings, flags.games);
const program = await buildProgram();

async function measureServer(name, measures) {
  return withServer(program, name, async (server) => {
    // So that the server is as warm for whichever measure comes first.
    if (measures[0] !== "busy") await busy(server, matches, sizes.warmUp);
    const figures = {};
    for (const measure of measures) {
      progress(`${name}: ${measure}`);
      figures[measure] = await MEASURES[measure].take(server, matches, sizes[measure]);
    }
    return figures;
  });
}

async function measureAll() {
  const found = { servers: {} };
  for (const name of flags.servers) {
    const measures = flags.only.filter((measure) => MEASURES[measure]?.servers.includes(name));
    if (measures.length > 0) found.servers[name] = await measureServer(name, measures);
  }
  if (flags.profile) {
    progress("holdout: profile");
    const file = join(CACHE, "holdout.cpuprofile");
    found.profile = await withServer(program, "holdout", (server) =>
      profile(server, matches, sizes.busy, file),
    );
  }
  if (flags.only.includes("horde")) {
    progress("the Horde's turn");
    const { samples, slowestMs } = await measureHorde({ quick: flags.quick });
    const of = (key) => summary(samples.map((sample) => sample[key]));
    found.horde = { usualUs: of("usualUs"), tenfoldUs: of("tenfoldUs"), slowestMs };
  }
  return found;
}

async function tryPeerSettings() {
  const peerSettings = {};
  for (const [name, settings] of Object.entries(VARIANTS)) {
    progress(`peer: ${name}`);
    peerSettings[name] = await withServer(
      program,
      "peer",
      (server) => busy(server, matches, sizes.busy),
      settings,
    );
  }
  return { servers: {}, peerSettings };
}

const found = await (flags.peerSettings ? tryPeerSettings() : measureAll()).finally(() => program.remove());
progress("done");
const result = { hardware: hardware(), sizes, peer: FASTEST, ...found, ratios: ratiosOf(found) };
console.log(flags.json ? JSON.stringify(result, null, 2) : report(result));
