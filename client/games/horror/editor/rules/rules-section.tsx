import { isRecord, isSameJson } from "../../../../../shared/util/collections.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { capitalised, pluralize } from "../../../../../shared/util/text.ts";
import { Fold } from "../../../../ui/display/fold.tsx";
import { useDraft } from "../draft/context.ts";
import { nameOf } from "../draft/names.ts";
import { anchor, isWithin, pathKey } from "../draft/paths.ts";
import { FaultCount } from "../faults/fault-marks.tsx";
import { Field, Fields } from "../forms/field.tsx";
import { type Form, FormContext } from "../forms/form.ts";
import { useLedChoice } from "../forms/led-choice.ts";
import { fieldsOf, specAt } from "../forms/spec.ts";
import { ListDetail } from "../layout/list-detail.tsx";
import { type Layer, layersOf, pathOf, rulesAt, withRule } from "./layers.ts";
import { Overrides } from "./overrides.tsx";
import "./rules.css";

const RULES = Object.entries(
  fieldsOf(
    specAt(["rules"], () => undefined),
    undefined,
  ),
);
const SWITCHES = RULES.filter(([, { isOptional }]) => isOptional).map(([key]) => key);
const MONSTERS = ["maxMonsters", "forcesOn", "routeCosts"];
const ROOMS = ["encounters", "bioterror"];
const REINFORCEMENTS = ["reinforcementDistance", "reinforcements"];
const ELSEWHERE = ["costs", ...SWITCHES, ...MONSTERS, ...ROOMS, ...REINFORCEMENTS];

const GROUPS = Object.entries({
  Survivors: RULES.map(([key]) => key).filter((key) => !ELSEWHERE.includes(key)),
  "Costs of actions": ["costs"],
  Monsters: MONSTERS,
  "New rooms": ROOMS,
  Reinforcements: REINFORCEMENTS,
  "Nightfall's rules": SWITCHES,
});

/** The rules that a patch has a hand in, of those named. */
function describeChanges(patch: unknown, keys = RULES.map(([key]) => key)): string | undefined {
  const count = isRecord(patch) ? keys.filter((key) => key in patch).length : 0;
  return count > 0 ? `${pluralize(count, "rule")} changed` : undefined;
}

export function RulesSection() {
  const draft = useDraft();
  const layers = layersOf(draft.mission.value);
  // By its place, so that a change of mission keeps the difficulty.
  const [index = 0, choose] = useLedChoice((path) =>
    [...layers.keys()].find((each) => isWithin(path, pathOf(layers[each] ?? {}))),
  );
  const layer = layers[index] ?? {};
  return (
    <ListDetail
      list={<LayerList layers={layers} chosen={layer} onChoose={(each) => choose(layers.indexOf(each))} />}
    >
      <LayerForm layer={layer} />
    </ListDetail>
  );
}

interface LayerListProps {
  readonly layers: readonly Layer[];
  readonly chosen: Layer;
  readonly onChoose: (layer: Layer) => void;
}

function LayerList({ layers, chosen, onChoose }: LayerListProps) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const mission = draft.mission.value;
  const buttonsFor = (owner: string | undefined) =>
    layers
      .filter((layer) => layer.mission === owner)
      .map((layer, index) => (
        <li key={pathKey(pathOf(layer))}>
          <button type="button" aria-current={isSameJson(layer, chosen)} onClick={() => onChoose(layer)}>
            <span class="card-list-name">{capitalised(layer.difficulty ?? "every difficulty")}</span>
            <span class="hint">{(owner || index > 0) && describeChanges(valueAt(pack, pathOf(layer)))}</span>
            <FaultCount count={draft.faultsWithin(pathOf(layer)).length} />
          </button>
        </li>
      ));
  return (
    <div class="layer-list">
      <p class="eyebrow">The whole pack</p>
      <ul class="card-list" aria-label="The whole pack">
        {buttonsFor(undefined)}
      </ul>
      {mission && (
        <>
          <p class="eyebrow">Only in {nameOf(pack, "missions", mission)}</p>
          <ul class="card-list" aria-label={nameOf(pack, "missions", mission)}>
            {buttonsFor(mission)}
          </ul>
        </>
      )}
    </div>
  );
}

function LayerForm({ layer }: { readonly layer: Layer }) {
  const draft = useDraft();
  const pack = draft.pack.value;
  const root = pathOf(layer);
  const rules = rulesAt(pack, layer);
  const isPatch = Boolean(layer.mission || layer.difficulty);
  const form: Form = {
    read: (path) => (isWithin(path, root) ? valueAt(rules, path.slice(root.length)) : valueAt(pack, path)),
    write: (path, value, options) =>
      draft.set(root, withRule(pack, layer, path.slice(root.length), value), options),
    remark: (path) => <Overrides layer={layer} path={path} />,
  };
  const owner = layer.mission ? nameOf(pack, "missions", layer.mission) : "the whole pack";
  return (
    <FormContext.Provider value={form}>
      <div class="rules-sheet" {...anchor(root)}>
        <h2>
          {layer.difficulty ? `Rules of ${owner} on ${capitalised(layer.difficulty)}` : `Rules of ${owner}`}
        </h2>
        <p class="soft">
          {isPatch
            ? "Every rule that you leave alone here is inherited."
            : "A difficulty or a mission can change any of these."}
        </p>
        <div class="folds">
          {GROUPS.map(([title, keys]) => (
            <Fold
              key={title}
              title={title}
              isOpen={keys === SWITCHES}
              summary={isPatch ? describeChanges(valueAt(pack, root), keys) : undefined}
            >
              {keys.map((key) =>
                key === "costs" ? (
                  <Fields key={key} path={[...root, key]} />
                ) : (
                  <Field key={key} path={[...root, key]} />
                ),
              )}
            </Fold>
          ))}
        </div>
      </div>
    </FormContext.Provider>
  );
}
