import type { Trigger } from "../../../../../shared/games/horror/content/mission.ts";
import { must } from "../../../../../shared/util/collections.ts";
import { useDraft } from "../draft/context.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { blankVariant } from "../forms/blank.ts";
import { Field, Fields, variantChoices } from "../forms/field.tsx";
import { useSlotOf } from "../forms/form.ts";
import { AddMenu } from "../forms/menu.tsx";
import { describeCause, describeEffects, namesFor } from "./sentences.ts";
import { StepList } from "./step-list.tsx";

export function Triggers({ mission }: { readonly mission: string }) {
  const draft = useDraft();
  const path = ["missions", mission, "triggers"];
  const list = useSlotOf("list", path);
  const causes = useSlotOf("variants", [...path, 0, "on"]).spec;
  const triggers = list.value as readonly Trigger[];
  const names = namesFor({ pack: draft.pack.value, path });

  function summary(index: number) {
    const trigger = must(triggers[index], "trigger");
    const { after, until, fromParty, effects } = trigger;
    return {
      words: (
        <>
          <b>{describeCause(trigger, names)}:</b> {describeEffects(effects, names)}
        </>
      ),
      facts: [
        after && `Only after “${names("objectives", after)}”`,
        until && `Only until “${names("objectives", until)}”`,
        fromParty && `Only for a party of ${fromParty} or more`,
      ],
    };
  }

  function add(type: string) {
    const at = [...path, triggers.length];
    draft.together(() => draft.set(at, { on: blankVariant(causes, type, { draft, path }), effects: [] }));
    draft.goTo([...at, "effects"]);
  }

  return (
    <section class="mission-part" {...anchor(path)}>
      <h2>Triggers</h2>
      {triggers.length === 0 && (
        <p class="soft">A trigger makes something happen: an ambush, a line of story, a door that locks.</p>
      )}
      <StepList list={list} noun="trigger" summary={summary}>
        {(index) => (
          <>
            <div class="form-grid" {...anchor([...path, index, "on"])}>
              <Field path={[...path, index, "on"]} />
              <FaultMessages faults={draft.faultsAt([...path, index, "on"])} />
            </div>
            <Fields path={[...path, index]} omit={["on"]} adds="Add a condition" />
            <FaultMessages faults={draft.faultsAt([...path, index])} />
          </>
        )}
      </StepList>
      {triggers.length < list.spec.max && (
        <AddMenu label="Add trigger" choices={variantChoices(causes)} onPick={add} />
      )}
    </section>
  );
}
