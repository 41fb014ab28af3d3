import type { Game } from "../../../shared/engine/game.ts";
import type { StoreLocation } from "../../platform/config.ts";
import { openForCommand, openForServer } from "../../store/open.ts";
import { MatchStore } from "./match-store.ts";

/** The database, and the matches in it. Features run their own SQL on `db`. */
export type Store = Awaited<ReturnType<typeof openStore>>;
export type ServerStore = Awaited<ReturnType<typeof openServerStore>>;

export async function openStore(location: StoreLocation, games: readonly Game[]) {
  const handle = await openForCommand(location);
  return { ...handle, matches: new MatchStore(handle, games) };
}

export async function openServerStore(
  location: StoreLocation,
  games: readonly Game[],
  { isClustered }: { readonly isClustered: boolean },
) {
  const handle = await openForServer(location, isClustered);
  return { ...handle, matches: new MatchStore(handle, games) };
}
