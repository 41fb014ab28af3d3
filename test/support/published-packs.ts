import { PACKS } from "../../shared/games/horror/packs/catalogue.ts";
import { call, newPlayer, Visitor } from "./visitors.ts";

const { survivors, missions, ...classic } = PACKS.classic;

/** Its ids and those of its missions are also ours, so that anything which looks one up among ours is caught. */
export function packNamed(name, changes = {}) {
  return {
    ...classic,
    name,
    survivors: { ivy: { ...survivors.mara, name: "Ivy" }, oak: { ...survivors.teo, name: "Oak" } },
    missions: {
      escape: { ...missions.escape, name: "The Cellar", listing: undefined },
      vigil: { ...missions.holdOut, name: "The Vigil" },
    },
    ...changes,
  };
}

/** A player's requests about packs. Each resolves with the answer's body, which may be a refusal. */
export function author(origin, player) {
  const ask = async (method, path, body?) =>
    (await call(origin, method, path, { token: player?.token, body })).body;
  return {
    player,
    ask,
    publish: (pack) => ask("POST", "/packs", { game: "horror", pack }),
    read: (id) => ask("GET", `/packs/${id}`),
    download: (id) => ask("GET", `/packs/${id}/file`),
    list: (id, listed = true, replaces?) => ask("PUT", `/packs/${id}/listing`, { listed, replaces }),
    withdraw: (id) => ask("DELETE", `/packs/${id}`),
    openTable: (pack, options?, settings?) =>
      ask("POST", "/tables", { game: "horror", pack, options, settings }),
  };
}

export async function newAuthor(origin, name) {
  return author(origin, await newPlayer(origin, name));
}

/** A started match of a version of `packNamed`, in which the host plays both survivors. Nobody is connected to it. */
export async function startPackMatch(origin, host, id, options?) {
  const { code } = await host.openTable(id, options);
  const visitor = await Visitor.join(origin, code, host.player);
  await visitor.sit(["ivy", "oak"]);
  await visitor.request("start");
  await visitor.leave();
  return code;
}
