import { useState } from "preact/hooks";
import type { GalleryOrder, GalleryPage } from "../../../shared/protocol/packs.ts";
import { fetchGallery, fetchMyPacks } from "../../net/packs.ts";
import { ActionButton } from "../../ui/forms/button.tsx";
import { Select } from "../../ui/forms/select.tsx";
import { useRequest } from "../../ui/hooks.ts";
import { PackCard } from "./pack-card.tsx";
import "./packs.css";

const ORDERS = [
  ["newest", "Newest"],
  ["played", "Most played"],
] as const;

/** The player's own published versions. It is nothing if there are none. */
export function MyPacks() {
  const { value: mine = [] } = useRequest(fetchMyPacks);
  if (mine.length === 0) return null;
  return (
    <section class="pack-section" aria-labelledby="my-packs">
      <h2 id="my-packs">Published by you</h2>
      <ul class="picture-cards">
        {mine.map((version) => (
          <PackCard key={version.id} version={version} isMine />
        ))}
      </ul>
    </section>
  );
}

/** The packs that their authors have listed on this server. */
export function Gallery() {
  const [order, setOrder] = useState<GalleryOrder>("newest");
  const { value: first, refusal } = useRequest(() => fetchGallery(order), [order]);
  return (
    <section class="pack-section" aria-labelledby="gallery">
      <header class="gallery-head">
        <h2 id="gallery">Gallery</h2>
        <Select label="Order of the gallery" hideLabel value={order} choices={ORDERS} onChange={setOrder} />
      </header>
      {first && <Pages key={order} order={order} first={first} />}
      {refusal && (
        <p class="error-text" role="alert">
          {refusal.message}
        </p>
      )}
    </section>
  );
}

function Pages({ order, first }: { readonly order: GalleryOrder; readonly first: GalleryPage }) {
  const [pages, setPages] = useState([first]);
  // A pack can change its place between two requests.
  const shown = new Map(pages.flatMap(({ packs }) => packs).map((version) => [version.id, version]));
  const next = pages.at(-1)?.next;
  if (shown.size === 0)
    return <p class="soft">Nobody has listed a pack here yet. Yours could be the first.</p>;
  return (
    <>
      <ul class="picture-cards">
        {[...shown.values()].map((version) => (
          <PackCard key={version.id} version={version} />
        ))}
      </ul>
      {next && (
        <ActionButton onClick={async () => setPages([...pages, await fetchGallery(order, next)])}>
          Show more packs
        </ActionButton>
      )}
    </>
  );
}
