import { useLocation } from "preact-iso/router";
import { Gallery, MyPacks } from "../features/packs/gallery.tsx";
import { workshop } from "../games/registry.ts";
import { Lazy } from "../ui/page/lazy.tsx";
import { Page } from "../ui/page/site-header.tsx";

export function WorkshopPage() {
  const { query } = useLocation();
  return (
    <Lazy load={workshop.sections}>
      {({ Beginning, DraftList, Copies, NewDraft }) =>
        query.copy || query.mission || query.from ? (
          <NewDraft query={query} />
        ) : (
          <Page title="Workshop" class="wide-page workshop">
            <Beginning />
            <DraftList />
            <MyPacks />
            <Copies />
            <Gallery />
          </Page>
        )
      }
    </Lazy>
  );
}
