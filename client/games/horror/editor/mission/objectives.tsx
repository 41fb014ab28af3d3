import type { Objective } from "../../../../../shared/games/horror/content/mission.ts";
import { must } from "../../../../../shared/util/collections.ts";
import { formatList } from "../../../../../shared/util/text.ts";
import { Button } from "../../../../ui/forms/button.tsx";
import { useDraft } from "../draft/context.ts";
import { wordsOf } from "../draft/names.ts";
import { anchor } from "../draft/paths.ts";
import { FaultMessages } from "../faults/fault-marks.tsx";
import { Field, Fields, TypeField, variantChoices } from "../forms/field.tsx";
import { FormContext, useSlotOf } from "../forms/form.ts";
import { AddMenu } from "../forms/menu.tsx";
import { addObjective, objectivesForm } from "./objective-edits.ts";
import { Placement } from "./placement.tsx";
import { piecesFor } from "./placing.ts";
import { describeEffects, describeObjective, namesFor } from "./sentences.ts";
import { StepList } from "./step-list.tsx";

/** These follow the choices that make an objective what it is. */
const DETAILS = [
  "after",
  "isOptional",
  "isHidden",
  "either",
  "reward",
  "carrying",
  "escorting",
  "seatsShort",
  "perLength",
];

export function Objectives({ mission }: { readonly mission: string }) {
  return (
    <FormContext.Provider value={objectivesForm(useDraft(), mission)}>
      <ObjectiveList mission={mission} />
    </FormContext.Provider>
  );
}

function ObjectiveList({ mission }: { readonly mission: string }) {
  const draft = useDraft();
  const path = ["missions", mission, "objectives"];
  const list = useSlotOf("list", path);
  const { spec } = useSlotOf("variants", [...path, 0]);
  const objectives = list.value as readonly Objective[];
  const names = namesFor({ pack: draft.pack.value, path });

  function summary(index: number) {
    const objective = must(objectives[index], "objective");
    const { text, after = [], either, isOptional, isHidden, reward } = objective;
    const task = describeObjective(objective, names);
    const earlier = after.map((id) => objectives.findIndex((each) => each.id === id) + 1).filter(Boolean);
    const facts = [
      task !== text && task,
      earlier.length > 0 && `After ${formatList(earlier.map(String))}`,
      isOptional && "Optional",
      isHidden && "Hidden",
      either && `One of group “${wordsOf(either)}”`,
      reward && `Reward: ${describeEffects(reward, names)}`,
    ];
    return { words: <b>{text}</b>, facts };
  }

  return (
    <section class="mission-part" {...anchor(path)}>
      <h2>Objectives</h2>
      <StepList list={list} noun="objective" summary={summary}>
        {(index) => <ObjectiveForm mission={mission} index={index} />}
      </StepList>
      {objectives.length < list.spec.max && (
        <AddMenu
          label="Add objective"
          choices={variantChoices(spec)}
          onPick={(type) => draft.goTo([...path, addObjective(draft, mission, spec, type), "type"])}
        />
      )}
    </section>
  );
}

function ObjectiveForm({ mission, index }: { readonly mission: string; readonly index: number }) {
  const draft = useDraft();
  const path = ["missions", mission, "objectives", index];
  const { value } = useSlotOf("variants", path);
  const objective = value as Objective;
  const task = describeObjective(objective, namesFor({ pack: draft.pack.value, path }));
  return (
    <>
      <Fields path={path} omit={["id", "text", ...DETAILS]}>
        <TypeField path={path} />
      </Fields>
      {piecesFor(objective).map((piece) => (
        <Placement key={piece.part} mission={mission} piece={piece} />
      ))}
      <FaultMessages faults={draft.faultsAt(path)} />
      <Field path={[...path, "text"]} />
      {objective.text !== task && (
        <Button quiet class="step-suggestion" onClick={() => draft.set([...path, "text"], task)}>
          Use “{task}”
        </Button>
      )}
      <Fields path={path} only={DETAILS} />
    </>
  );
}
