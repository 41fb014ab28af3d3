import { useMemo } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { WORKSHOP_PATH } from "../../../../shared/protocol/drafts.ts";
import type { Publishing } from "../../../board/publishing.ts";
import { readLocalDraft } from "../../../platform/local-drafts.ts";
import { NoticePage, Waiting } from "../../../ui/page/notice.tsx";
import { Draft } from "./draft/draft.ts";
import { Autosave } from "./saving/autosave.ts";
import { syncRefusal, useSync } from "./saving/background-sync.ts";
import { packIn } from "./saving/library.ts";
import { Editor } from "./shell/editor.tsx";
import { rememberedSteps } from "./shell/remembered-place.ts";

const BACK = { href: WORKSHOP_PATH, label: "Your drafts" };

export function EditorPage({ PublishDialog }: Publishing) {
  const id = useRoute().params.draft ?? "";
  return <OpenDraft key={id} id={id} PublishDialog={PublishDialog} />;
}

function open(id: string) {
  const saved = readLocalDraft(id);
  if (!saved?.document) return undefined;
  const { pack, refusal } = packIn(saved);
  return pack ? new Autosave(id, new Draft(pack, rememberedSteps()), saved.savedAt) : refusal;
}

/** One that this browser has opens at once. Any other may be with the profile. */
function OpenDraft({ id, PublishDialog }: Publishing & { readonly id: string }) {
  const hasSynced = useSync();
  const atOnce = useMemo(() => open(id), [id]);
  const opened = useMemo(() => atOnce ?? (hasSynced ? open(id) : undefined), [atOnce, hasSynced]);

  if (opened instanceof Autosave) return <Editor autosave={opened} PublishDialog={PublishDialog} />;
  if (!opened && !hasSynced) return <Waiting>Loading</Waiting>;
  const refusal = opened ?? syncRefusal.peek();
  return refusal ? (
    <NoticePage title="This draft did not open" retry link={BACK}>
      {refusal.message}
    </NoticePage>
  ) : (
    <NoticePage title="Draft not found" link={BACK}>
      Only its author can open a draft, and this one may have been deleted. To share a pack, publish it.
    </NoticePage>
  );
}
