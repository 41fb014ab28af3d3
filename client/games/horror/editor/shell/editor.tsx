import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect } from "preact/hooks";
import type { Publishing } from "../../../../board/publishing.ts";
import { downloadPack } from "../../../../platform/download-pack.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useListener } from "../../../../ui/hooks.ts";
import { DraftContext, useDraft } from "../draft/context.ts";
import { keepChecked } from "../faults/checking.ts";
import type { Autosave } from "../saving/autosave.ts";
import { syncSoon } from "../saving/background-sync.ts";
import { SaveWarning } from "../saving/save-status.tsx";
import { WithTrial } from "../trial/with-trial.tsx";
import { EditorHeader } from "./editor-header.tsx";
import { useRememberedPlace } from "./remembered-place.ts";
import { useReveal } from "./reveal.ts";
import { SectionTabs } from "./section-tabs.tsx";
import { SECTIONS } from "./sections.tsx";
import "./editor.css";

export function Editor({ autosave, PublishDialog }: Publishing & { readonly autosave: Autosave }) {
  const { draft } = autosave;
  useLayoutEffect(() => autosave.start(syncSoon), [autosave]);
  useEffect(() => keepChecked(draft), [draft]);
  useListener(document, "focusout", () => draft.endStep());
  useListener(document, "pointerdown", () => draft.endStep(), { capture: true });
  useRememberedPlace(draft);
  useReveal(draft);
  return (
    <DraftContext.Provider value={draft}>
      <WithTrial>
        <div class="editor">
          <EditorHeader autosave={autosave} PublishDialog={PublishDialog} />
          <SaveWarning autosave={autosave} />
          <SectionTabs />
          <OpenSection />
        </div>
      </WithTrial>
    </DraftContext.Provider>
  );
}

function OpenSection() {
  const draft = useDraft();
  const section = SECTIONS[draft.section.value];
  const mission = draft.mission.value;
  const ofMission = (Section: ComponentType<{ mission: string }>) =>
    mission === undefined ? (
      <p class="editor-notice soft">This pack has no mission. Add one from the bar above.</p>
    ) : (
      <Section key={mission} mission={mission} />
    );
  return (
    <main key={section.title} class="editor-section" aria-label={section.title}>
      <Contained>{"OfPack" in section ? <section.OfPack /> : ofMission(section.OfMission)}</Contained>
    </main>
  );
}

/** A section that throws must not take Undo and the file with it, as the draft would open that way for good. */
function Contained({ children }: { readonly children: ComponentChildren }) {
  const pack = useDraft().pack.value;
  const [error, retry] = useErrorBoundary((thrown) => reportError(thrown));
  useEffect(() => {
    if (error) retry();
  }, [pack]);
  if (!error) return <>{children}</>;
  return (
    <div class="editor-notice" role="alert">
      <p>This section could not be shown. Your draft is safe: undo the last change, or mend its file.</p>
      <Button onClick={() => downloadPack(pack)}>Download the file</Button>
    </div>
  );
}
