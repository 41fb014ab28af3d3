const TARGETS = {
  cpuVsPeer: 0.45,
  bytesVsPeerDeltas: 0.6,
  latencyVsFloor: 2.5,
  spectatorsVsFloor: 2,
  lateVsEarly: 1.2,
  hordeTenfold: 12,
};

const over = (ours, theirs) => ours && theirs && ours.median / theirs.median;

/** Each is a median over a median. One whose figures were not taken is left out. */
export function ratiosOf({ servers: { holdout, peer, peerDeltas, floor }, horde }) {
  const ages = Object.values(holdout?.late ?? {}).flatMap(({ early, late }) => [
    over(late.cpuUs, early.cpuUs),
    late.joinBytes / early.joinBytes,
  ]);
  const ratios = {
    cpuVsPeer: over(holdout?.busy?.cpuUs, peer?.busy?.cpuUs),
    cpuVsFloor: over(holdout?.busy?.cpuUs, floor?.busy?.cpuUs),
    bytesVsPeer: over(holdout?.busy?.bytes, peer?.busy?.bytes),
    bytesVsPeerDeltas: over(holdout?.busy?.bytes, peerDeltas?.busy?.bytes),
    latencyVsFloor: over(holdout?.latency?.ms, floor?.latency?.ms),
    spectatorsVsFloor: over(holdout?.spectators?.cpuUs, floor?.spectators?.cpuUs),
    lateVsEarly: ages.length > 0 ? Math.max(...ages) : undefined,
    hordeTenfold: over(horde?.tenfoldUs, horde?.usualUs),
  };
  return Object.fromEntries(Object.entries(ratios).filter(([, ratio]) => ratio !== undefined));
}

const short = (number) =>
  number.toLocaleString("en", number < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
const spread = (figure) =>
  figure ? `${short(figure.median)} (${short(figure.min)} to ${short(figure.max)})` : "";

/** A table with no figures in it is left out. */
function table(head, body) {
  const rows = [head, ...body.filter((row) => row.slice(1).some(Boolean))];
  if (rows.length === 1) return [];
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column]))
        .join("   ")
        .trimEnd(),
    )
    .join("\n");
}

const ROWS = {
  "CPU an action, µs": ({ busy }) => busy?.cpuUs,
  "Bytes a client an action": ({ busy }) => busy?.bytes,
  "Latency at light load, ms": ({ latency }) => latency?.ms,
  "CPU an action with spectators, µs": ({ spectators }) => spectators?.cpuUs,
  "Bytes a client with spectators": ({ spectators }) => spectators?.bytes,
};

export function report({ hardware, servers, horde, peerSettings = {}, profile, ratios }) {
  const shares = (title, rows = []) =>
    table(
      [title, "share", "µs an action"],
      rows.map(({ name, share, us }) => [name, `${(100 * share).toFixed(1)}%`, short(us)]),
    );
  return [
    `${hardware}\nEach figure is the median of its samples (least to most).`,
    table(
      ["", ...Object.keys(servers)],
      Object.entries(ROWS).map(([name, pick]) => [
        name,
        ...Object.values(servers).map((each) => spread(pick(each))),
      ]),
    ),
    table(
      ["A long match", "at action 50", "at action 5,000"],
      Object.entries(servers.holdout?.late ?? {}).flatMap(([game, { early, late }]) => [
        [`${game}: CPU an action, µs`, spread(early.cpuUs), spread(late.cpuUs)],
        [`${game}: bytes to join`, short(early.joinBytes), short(late.joinBytes)],
      ]),
    ),
    table(
      ["The Horde's turn", "usual", "tenfold"],
      [["CPU, µs", spread(horde?.usualUs), spread(horde?.tenfoldUs)]],
    ),
    table(
      ["boardgame.io's settings", "CPU an action, µs", "bytes a client an action"],
      Object.entries(peerSettings).map(([name, { cpuUs, bytes }]) => [name, spread(cpuUs), spread(bytes)]),
    ),
    shares("Where an action's time goes", profile?.parts),
    shares("The heaviest functions", profile?.functions),
    profile ? `The profile is in ${profile.file}` : [],
    table(
      ["Ratio", "measured", "at most", ""],
      Object.entries(ratios).map(([key, ratio]) => [
        key,
        short(ratio),
        ...(key in TARGETS ? [short(TARGETS[key]), ratio <= TARGETS[key] ? "met" : "missed"] : ["", ""]),
      ]),
    ),
  ]
    .flat()
    .join("\n\n");
}
