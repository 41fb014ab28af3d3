import { isDeepStrictEqual } from "node:util";
import { sum } from "../../shared/util/collections.ts";
import { throughJson } from "../support/properties.ts";
import { runSql } from "../support/run-sql.ts";

/** Compares what the players were told with the store's rows. */
export async function tally(parties, location) {
  const rows = await runSql(
    location,
    "select match, version, seat, kind, intent_id as id, events from actions",
  );
  const counts = parties.map((party) =>
    tallyMatch(
      party,
      rows.filter(({ match }) => match === party.code),
    ),
  );
  const total = (name) => sum(counts.map((each) => each[name]));
  return { acknowledged: total("acknowledged"), lost: total("lost"), twice: total("twice") };
}

function tallyMatch({ commands, connections }, rows) {
  const rowAt = new Map(rows.map((row) => [row.version, row]));
  const acknowledged = new Set();
  const lost = new Set();
  const told = (version, holds) => {
    acknowledged.add(version);
    if (!rowAt.has(version) || !holds(rowAt.get(version))) lost.add(version);
  };

  for (const { version, events } of connections.flatMap(({ actions }) => actions)) {
    told(version, (row) => isDeepStrictEqual(JSON.parse(row.events), throughJson(events)));
  }
  for (const { seat, payload, answers } of commands) {
    for (const { version } of answers.filter(({ refusal }) => !refusal)) {
      told(version, (row) => row.seat === seat && row.id === payload.id);
    }
  }

  // A command accounts for one row, and a refused command for none: its player would ask again.
  const unspent = new Set(
    commands
      .filter(({ answers }) => !answers.some(({ refusal }) => refusal))
      .map(({ payload }) => payload.id),
  );
  const asked = rows.filter(({ seat, kind }) => seat !== null && kind !== "timeout");
  const twice = asked.filter(({ id }) => !unspent.delete(id)).length;
  return { acknowledged: acknowledged.size, lost: lost.size, twice };
}
