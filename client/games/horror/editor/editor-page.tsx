import { useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { PACKS } from "../../../../shared/games/horror/packs/catalogue.ts";
import { getOwn } from "../../../../shared/util/collections.ts";
import { NotFoundPage } from "../../../ui/page/notice.tsx";
import { Draft } from "./draft/draft.ts";
import { Editor } from "./shell/editor.tsx";

export function EditorPage() {
  const pack = getOwn(PACKS, useRoute().params.draft ?? "");
  const draft = useMemo(() => pack && new Draft(pack), [pack]);
  return draft ? <Editor draft={draft} /> : <NotFoundPage />;
}
