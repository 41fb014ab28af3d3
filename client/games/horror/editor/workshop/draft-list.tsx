import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { DRAFT_LIMITS, draftPath, type SavedDraft } from "../../../../../shared/protocol/drafts.ts";
import { pluralize } from "../../../../../shared/util/text.ts";
import { downloadPack } from "../../../../platform/download-pack.ts";
import { isStored, isSynced, localDraftsEpoch } from "../../../../platform/local-drafts.ts";
import { ConfirmButton } from "../../../../ui/dialogs/confirm.tsx";
import { DATE_TIME } from "../../../../ui/display/time-left.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { nameOf, packName } from "../draft/names.ts";
import { syncRefusal, syncSoon, useSync } from "../saving/background-sync.ts";
import { deleteDraft, listDrafts, packIn } from "../saving/library.ts";
import { DraftPicture } from "./draft-picture.tsx";

/** It is nothing until there is a draft. */
export function DraftList() {
  useSync();
  localDraftsEpoch.value;
  const drafts = listDrafts();
  const refusal = syncRefusal.value;
  if (drafts.length === 0 && !refusal) return null;
  return (
    <section class="workshop-part" aria-labelledby="drafts">
      <h2 id="drafts">Your drafts</h2>
      {refusal && (
        <p class="error-text" role="alert">
          Your drafts here and on your profile may differ. {refusal.message}
        </p>
      )}
      <ul class="picture-cards">
        {drafts.map((saved) => (
          <DraftCard key={saved.id} id={saved.id} saved={saved} />
        ))}
      </ul>
      <p class="hint">
        Up to {DRAFT_LIMITS.count} drafts are also kept with <a href="/me">your profile</a>, and follow you to
        your other devices.
      </p>
    </section>
  );
}

function describeMissions(pack: Pack): string {
  const ids = Object.keys(pack.missions);
  return ids[0] && ids.length === 1 ? nameOf(pack, "missions", ids[0]) : pluralize(ids.length, "mission");
}

function whereKept(id: string): string {
  if (isSynced(id)) return "";
  return isStored(id) ? " · Only on this device" : " · Not saved";
}

function DraftCard({ id, saved }: { readonly id: string; readonly saved: SavedDraft }) {
  const { pack, refusal } = packIn(saved);
  const name = pack ? packName(pack) : "Unreadable draft";
  function remove() {
    deleteDraft(id);
    syncSoon(0);
  }
  return (
    <li class="picture-card picture-card-link">
      <div class="picture-card-art">{pack && <DraftPicture pack={pack} savedAt={saved.savedAt} />}</div>
      <h3>
        <a href={draftPath(id)}>
          <bdi>{name}</bdi>
        </a>
      </h3>
      <p class="soft">
        {pack ? <bdi>{describeMissions(pack)}</bdi> : refusal.message} · {DATE_TIME.format(saved.savedAt)}
        {whereKept(id)}
      </p>
      <div class="draft-card-actions">
        <Button quiet onClick={() => downloadPack(pack ?? { name, ...saved.document })}>
          Download <span class="visually-hidden">{name}</span>
        </Button>
        <ConfirmButton
          quiet
          label={
            <>
              Delete <span class="visually-hidden">{name}</span>
            </>
          }
          question={`Delete ${name}?`}
          no="Keep it"
          yes="Delete it"
          onYes={remove}
        >
          It goes from all your devices, for good. Anything that you published from it stays.
        </ConfirmButton>
      </div>
    </li>
  );
}
