import { throughJson } from "../support/properties.ts";
import { call, Visitor } from "../support/visitors.ts";

/** A match's state and chat for one of its players, and its chat for a stranger. */
async function answersAt(origin, { code, players }) {
  const visitor = await Visitor.join(origin, code, players.find(Boolean));
  const { view, lineup } = visitor;
  const chat = await visitor.request("chat", {});
  await visitor.leave();

  const stranger = await Visitor.join(origin, code).catch((error) => error.reason ?? Promise.reject(error));
  const strangersChat = stranger.code ?? (await stranger.request("chat", {}));
  await stranger.leave?.();

  const seats = view.seats.map((seat) => ({ ...seat, online: undefined }));
  const get = async (path) => (await call(origin, "GET", `/tables/${code}/${path}`, visitor.player)).body;
  return {
    view: { ...view, seats, spectators: undefined, watchers: undefined },
    lineup,
    chat,
    strangersChat,
    ratings: await get("ratings"),
    replay: view.version > 0 ? await get("replay") : undefined,
  };
}

/** What a server says of a store's matches and players. Asking changes nothing in it. */
export async function readAnswers(origin, { tables, people }) {
  const get = async (path, token) => (await call(origin, "GET", path, { token })).body;
  const answers = { tables: {}, people: {}, leaderboards: await get("/leaderboards") };
  for (const [name, { id, token }] of Object.entries(people)) {
    answers.people[name] = {
      me: await get("/me", token),
      matches: await get("/me/matches", token),
      profile: await get(`/players/${id}`),
      ownHistory: await get(`/players/${id}/matches`, token),
      publicHistory: await get(`/players/${id}/matches`),
      gangs: await get("/me/lineups/hive", token),
      recovery: await get("/me/recovery", token),
    };
  }
  for (const [name, table] of Object.entries(tables)) answers.tables[name] = await answersAt(origin, table);
  return throughJson(answers);
}
