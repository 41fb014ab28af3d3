import { retry } from "../../sdk/async.ts";
import type { Pack } from "../../shared/engine/packs.ts";
import type { GalleryOrder, GalleryPage, PackSummary, PackView } from "../../shared/protocol/packs.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { call } from "./http.ts";
import { identityNamed, knownIdentity } from "./identity.ts";

export async function publishPack(game: string, pack: Pack, authorName: string): Promise<PackView> {
  const { token } = await identityNamed(authorName);
  return call("POST", "/packs", { token, body: { game, pack } });
}

export function fetchPack(id: string): Promise<PackView> {
  return call("GET", `/packs/${encodeURIComponent(id)}`);
}

/** The whole pack, as a copy of it starts: its `credits` begin with that version. */
export function fetchPackFile(id: string): Promise<Pack> {
  return call("GET", `/packs/${encodeURIComponent(id)}/file`);
}

/** The pack that a table plays, whether or not it is still published. */
export function fetchTablePack(code: string): Promise<Pack> {
  return retry(async () => call("GET", `/tables/${code}/pack`, { token: (await knownIdentity())?.token }));
}

export function fetchGallery(order: GalleryOrder, after?: string): Promise<GalleryPage> {
  return call("GET", `/packs?${new URLSearchParams({ order, ...(after && { after }) })}`);
}

/** The newest first. None for a newcomer. */
export async function fetchMyPacks(): Promise<PackSummary[]> {
  const identity = await knownIdentity();
  return identity ? call("GET", "/me/packs", { token: identity.token }) : [];
}

export async function setListing(id: string, body: Body<"listing">): Promise<PackView> {
  return call("PUT", `/packs/${id}/listing`, { token: (await knownIdentity())?.token, body });
}

export async function withdrawPack(id: string): Promise<void> {
  await call("DELETE", `/packs/${id}`, { token: (await knownIdentity())?.token });
}
