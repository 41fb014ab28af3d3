import { useEffect } from "preact/hooks";
import { Button } from "../../../../ui/forms/button.tsx";
import { useListener } from "../../../../ui/hooks.ts";
import { SiteHeader } from "../../../../ui/page/site-header.tsx";
import { DraftContext, useDraft } from "../draft/context.ts";
import type { Draft } from "../draft/draft.ts";
import { keepChecked } from "../faults/checking.ts";
import { SectionTabs } from "./section-tabs.tsx";
import { SECTIONS } from "./sections.tsx";
import "./editor.css";

export function Editor({ draft }: { readonly draft: Draft }) {
  useEffect(() => keepChecked(draft), [draft]);
  useListener(document, "focusout", () => draft.endStep());
  useListener(document, "pointerdown", () => draft.endStep(), { capture: true });
  return (
    <DraftContext.Provider value={draft}>
      <div class="editor">
        <SiteHeader title="Workshop">
          <Button onClick={() => draft.undo()}>Undo</Button>
          <Button onClick={() => draft.redo()}>Redo</Button>
        </SiteHeader>
        <SectionTabs />
        <OpenSection />
      </div>
    </DraftContext.Provider>
  );
}

function OpenSection() {
  const draft = useDraft();
  const section = SECTIONS[draft.section.value];
  const mission = draft.mission.value;
  return (
    <main key={section.title} class="editor-section" aria-label={section.title}>
      {"OfPack" in section ? (
        <section.OfPack />
      ) : (
        mission && <section.OfMission key={mission} mission={mission} />
      )}
    </main>
  );
}
