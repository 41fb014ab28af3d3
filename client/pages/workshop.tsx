import { useLocation } from "preact-iso/router";
import { Gallery, MyPacks } from "../features/packs/gallery.tsx";
import { DraftList } from "../games/horror/editor/workshop/draft-list.tsx";
import { NewDraft } from "../games/horror/editor/workshop/new-draft.tsx";
import { Beginning, Copies } from "../games/horror/editor/workshop/starts.tsx";
import { Page } from "../ui/page/site-header.tsx";
import "../games/horror/editor/workshop/workshop.css";

export function WorkshopPage() {
  const { query } = useLocation();
  if (query.copy || query.mission || query.from) return <NewDraft query={query} />;
  return (
    <Page title="Workshop" class="workshop">
      <Beginning />
      <DraftList />
      <MyPacks />
      <Copies />
      <Gallery />
    </Page>
  );
}
