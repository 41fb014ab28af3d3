import { runSql } from "../../support/run-sql.ts";

/** Adds a trigger that records, as each action is stored, which node the match then names as its room's. */
export function recordOwners(location) {
  return runSql(
    location,
    `create table chaos_owners (match text, version integer, node text);
    create function chaos_note_owner() returns trigger language plpgsql as $$ begin
      insert into chaos_owners select code, new.version, affairs::json->>'node' from matches where code = new.match;
      return null;
    end $$;
    create trigger chaos_note_owner after insert on actions for each row execute function chaos_note_owner()`,
  );
}

/** Each sign that a match had two rooms at once, as `{ code, sign }`. Each player of the run has one match only. */
export async function findTwins(parties, location) {
  const owners = await runSql(location, "select * from chaos_owners");
  const ownerAt = new Map(owners.map(({ match, version, node }) => [`${match} ${version}`, node]));
  const stored = await runSql(
    location,
    `select match as code, 'it was rated twice' as sign from seats join ratings using (player) where ratings.matches > 1
    union select min(match), 'its players were given two tables' from seats group by player having count(*) > 1`,
  );
  return [...parties.flatMap((party) => signsAt(party, ownerAt)), ...stored];
}

function signsAt({ code, connections, commands }, ownerAt) {
  const signs = new Set();
  const firstTold = new Map();
  const told = (what, version, value) => {
    const key = `${what} ${version}`;
    if (!firstTold.has(key)) firstTold.set(key, value);
    if (firstTold.get(key) !== value) signs.add(`two actions were acknowledged as version ${version}`);
  };

  for (const { node, actions, heardOnJoining = 0 } of connections) {
    for (const { version, events } of actions) told("events", version, JSON.stringify(events));
    // A new room fires overdue deadlines before its first join records its node in the match.
    for (const { version } of actions.slice(heardOnJoining)) {
      const owner = ownerAt.get(`${code} ${version}`);
      // One that was never stored is counted as lost.
      if (owner !== undefined && owner !== node) signs.add(`an ousted room acknowledged version ${version}`);
    }
  }
  for (const { payload, answers } of commands) {
    for (const { version } of answers.filter(({ refusal }) => !refusal)) told("intent", version, payload.id);
  }
  return [...signs].map((sign) => ({ code, sign }));
}

/** The codes of the rated matches that have ended and changed no rating. */
export async function unrated(location) {
  const rows = await runSql(
    location,
    "select code from matches where rated = 1 and status = 'over' and code not in (select match from rating_changes)",
  );
  return rows.map(({ code }) => code);
}
