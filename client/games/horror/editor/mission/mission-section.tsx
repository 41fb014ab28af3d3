import { must } from "../../../../../shared/util/collections.ts";
import { Fold } from "../../../../ui/display/fold.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { Field, Fields } from "../forms/field.tsx";
import { FormContext } from "../forms/form.ts";
import { IconPicker } from "../forms/pictures.tsx";
import { missionNameForm } from "./name-form.ts";
import { Objectives } from "./objectives.tsx";
import { Triggers } from "./triggers.tsx";
import "./mission.css";

/** The fields that have a place of their own, here or in another section. */
const PLACED = [
  "name",
  "goal",
  "briefing",
  "objectives",
  "triggers",
  "losing",
  "endings",
  "look",
  "map",
  "rules",
  "difficulties",
];

export function MissionSection({ mission }: { readonly mission: string }) {
  const draft = useDraft();
  const path = ["missions", mission];
  const { briefing, endings, listing } = must(draft.pack.value.missions[mission], "mission");
  return (
    <div class="mission-editor">
      <div class="mission-main">
        <div class="form-grid mission-title" {...anchor(path)}>
          <FormContext.Provider value={missionNameForm(draft)}>
            <Field path={[...path, "name"]} />
          </FormContext.Provider>
          <Field path={[...path, "goal"]} />
          <FaultMessages faults={draft.faultsAt(path)} />
        </div>
        <Objectives mission={mission} />
        <Triggers mission={mission} />
      </div>
      <div class="mission-aside">
        <section class="mission-part" {...anchor([...path, "losing"])}>
          <h2>Ways to lose</h2>
          <p class="hint">It is always lost when nobody is left standing.</p>
          <Fields path={[...path, "losing"]} adds="Add a way to lose" />
        </section>
        <div class="folds">
          <Fold title="Briefing" summary={briefing[0] ?? "None"}>
            <Field path={[...path, "briefing"]} label="Read out before play" />
          </Fold>
          <Fold title="Endings" summary={endings.victory}>
            <Fields path={[...path, "endings"]} />
          </Fold>
          <Fold title="Picture and sound">
            <IconPicker path={[...path, "look", "icon"]} />
            <Fields path={[...path, "look"]} omit={["icon"]} />
          </Fold>
          <Fold title="More" summary={listing?.place}>
            <Fields path={path} omit={PLACED} />
          </Fold>
        </div>
        <Button onClick={() => draft.goTo([...path, "rules"])}>Change this mission's rules</Button>
      </div>
    </div>
  );
}
