import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type PackView, packPath } from "../../../shared/protocol/packs.ts";
import type { PublishDialogProps } from "../../board/publishing.ts";
import { useSharedOrigin } from "../../net/origin.ts";
import { publishPack } from "../../net/packs.ts";
import { CardDialog } from "../../ui/dialogs/dialog.tsx";
import { CopyField } from "../../ui/forms/copy-field.tsx";
import { NameForm } from "../../ui/forms/field-form.tsx";
import { Credits } from "./credits.tsx";
import { ListingControls } from "./listing-controls.tsx";
import { OpenTable } from "./open-table.tsx";
import "./packs.css";

export function PublishDialog({ game, pack, onClose, children }: PublishDialogProps) {
  const [published, setPublished] = useState<PackView>();
  return (
    <CardDialog title={published ? "Published" : "Publish your pack"} onClose={onClose}>
      {published ? (
        <Published version={published} onChange={setPublished} />
      ) : (
        <>
          <p class="soft">
            You get a link to <bdi>{pack.name}</bdi> as it is now. That version never changes, and you can go
            on editing your draft. Anyone who has the link can play it, and copy it with credit to you.
          </p>
          <Credits credits={pack.credits?.map(({ name, author }) => ({ name, author })) ?? []} />
          {children}
          <NameForm
            action="Publish"
            autofocus
            onSubmit={async (name) => setPublished(await publishPack(game, pack, name))}
          />
        </>
      )}
    </CardDialog>
  );
}

interface PublishedProps {
  readonly version: PackView;
  readonly onChange: (version: PackView) => void;
}

function Published({ version, onChange }: PublishedProps) {
  const { origin, reach } = useSharedOrigin();
  const path = packPath(version.id);
  const result = useRef<HTMLDivElement>(null);
  // The button that had the focus has gone, and the link is what the author came for.
  useLayoutEffect(() => result.current?.querySelector("input")?.focus(), []);
  return (
    <div ref={result} class="pack-published">
      <CopyField label="Link to this version" value={origin + path} />
      {reach === "computer" && <p class="hint">This link works only on this computer.</p>}
      <ListingControls version={version} onChange={onChange} />
      <div class="pack-actions">
        <OpenTable primary version={version} />
        <a class="button" href={path}>
          See its page
        </a>
      </div>
    </div>
  );
}
