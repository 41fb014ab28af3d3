import { expect, test } from "vitest";
import { Draft } from "../../../../../client/games/horror/editor/draft/draft.ts";
import { blankOf, blankVariant } from "../../../../../client/games/horror/editor/forms/blank.ts";
import { BLANK_CARDS } from "../../../../../client/games/horror/editor/forms/blank-cards.ts";
import { findLabel } from "../../../../../client/games/horror/editor/forms/labels/lookup.ts";
import { randomLook } from "../../../../../client/games/horror/editor/forms/random-look.ts";
import { candidatesFor } from "../../../../../client/games/horror/editor/forms/references.ts";
import {
  fieldsOf,
  PACK_SPEC,
  type Spec,
  specAt,
} from "../../../../../client/games/horror/editor/forms/spec.ts";
import { MAX_ENTRIES } from "../../../../../shared/games/horror/content/limits.ts";
import { modelLook } from "../../../../../shared/games/horror/content/looks.ts";
import { packValidator } from "../../../../../shared/games/horror/content/pack.ts";
import { FURNITURE } from "../../../../../shared/games/horror/content/props.ts";
import { DIFFICULTY_IDS } from "../../../../../shared/games/horror/content/rules.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { faultsIn } from "../../../../../shared/games/horror/validation/faults.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { HEAD, type Leaf, leavesOf } from "../../../../support/editor-controls.ts";

function specsIn(spec: Spec): Spec[] {
  const { fields = {}, variants = {}, item, entry, other } = spec as Record<string, never>;
  const members: Spec[] = [...Object.values(fields), ...Object.values(variants), item, entry, other];
  return [spec, ...members.filter(Boolean).flatMap(specsIn)];
}

/** These only hold other fields: a section, a layer of the rules, or a kind of furniture. */
const HOLDERS = [
  ...Object.keys(MAX_ENTRIES),
  "rules",
  "difficulties",
  "costs",
  ...DIFFICULTY_IDS,
  ...Object.values(FURNITURE),
];

test("every field and variant of the schema has a label", () => {
  const specs = Object.entries(PACK_SPEC.fields).flatMap(([key, spec]) =>
    HEAD.includes(key) ? [] : specsIn(spec),
  );
  expect(specs.length).toBeGreaterThan(500);
  const lacking = specs.filter((spec) => !findLabel(spec)).map(({ trail }) => trail);
  const unexcused = lacking
    .map((trail) => trail.join("."))
    .filter((name) => !HOLDERS.includes(name.split(".").at(-1)));
  // An objective's id is made for it.
  expect(unexcused.filter((name) => !/^objective\.\w+\.id$/.test(name))).toEqual([]);
});

function canBeSet(pack, { path, spec, value }: Leaf): boolean {
  const within = (number, { min, max }) => number >= min && number <= max;
  const isOffered = (id) => Object.values(candidatesFor({ pack, path }, spec.part)).flat().includes(id);
  // A patch switches a rule off with a null.
  if (value === null) return spec.isOptional;
  switch (spec.kind) {
    case "number":
      return within(value, spec) && (!spec.isWhole || Number.isInteger(value));
    case "scaled":
    case "rates":
      return (typeof value === "number" ? [value] : Object.values(value)).every((each) =>
        within(each, spec.each),
      );
    case "text":
      return value.length <= spec.max;
    case "reference":
      return isOffered(value);
    case "tally":
      return (
        within(value.length, spec) &&
        value.every(isOffered) &&
        (!findLabel(spec).isSet || new Set(value).size === value.length)
      );
    case "choice":
      return (
        spec.words.includes(value) || (!!spec.other && canBeSet(pack, { path, spec: spec.other, value }))
      );
    case "variants":
      return value in spec.variants;
    default:
      return (
        { flag: "boolean", boolean: "boolean", colour: "string", id: "string" }[spec.kind] === typeof value
      );
  }
}

test.each(Object.values(PACKS))("every value of $name is one that its control offers", (pack) => {
  const leaves = leavesOf(pack);
  expect(leaves.length).toBeGreaterThan(500);
  expect(leaves.filter((leaf) => !canBeSet(pack, leaf)).map(({ path }) => path.join("."))).toEqual([]);
});

test.each(Object.keys(BLANK_CARDS))(
  "a new card among the %s has no faults, and any trait can be added to it",
  (part) => {
    const draft = new Draft(PACKS.classic);
    const path = [part, draft.add(part, "New", BLANK_CARDS[part]("New", PACKS.classic))];
    expect(faultsIn(draft.pack.value)).toEqual([]);
    const read = (at) => valueAt(draft.pack.value, at);
    for (const [key, field] of Object.entries(fieldsOf(specAt(path, read), read(path)))) {
      if (field.isOptional) draft.set([...path, key], blankOf(field, { draft, path }));
    }
    expect(packValidator.safeParse(draft.pack.value).error).toBeUndefined();
  },
);

test("an effect or a rule that must name a kind of card that the pack lacks brings one with it", () => {
  const draft = new Draft(PACKS.classic);
  const path = ["missions", "escape", "triggers", 0];
  const effect = specAt([...path, "effects", 0], () => undefined);
  const effects = ["site", "join"].map((type) => blankVariant(effect, type, { draft, path }));
  draft.set(path, { on: { type: "setUp" }, effects });
  for (const [key, field] of Object.entries(PACK_SPEC.fields.rules.fields)) {
    if (field.isOptional) draft.set(["rules", key], blankOf(field, { draft, path: ["rules", key] }));
  }
  expect(faultsIn(draft.pack.value)).toEqual([]);
  expect(draft.pack.value.rules.dread).toMatchObject({ overrunAt: PACKS.nightfall.rules.dread.overrunAt });
});

test.each([0, 0.2, 0.5, 0.999])("a surprise is a valid look when the dice give %d", (roll) => {
  for (const kind of ["survivors", "monsters"])
    expect(modelLook.safeParse(randomLook(kind, () => roll)).error).toBeUndefined();
});
