import dice from "~icons/game-icons/rolling-dices";
import type {
  MonsterProfile,
  Profile,
  SurvivorProfile,
} from "../../../../../shared/games/horror/content/cards.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { isWeapon } from "../../../../../shared/games/horror/state/inventory.ts";
import { getOwn } from "../../../../../shared/util/collections.ts";
import type { Path } from "../../../../../shared/util/paths.ts";
import { valueAt } from "../../../../../shared/util/paths.ts";
import { pluralize } from "../../../../../shared/util/text.ts";
import { Fold } from "../../../../ui/display/fold.tsx";
import { Icon } from "../../../../ui/display/icon.tsx";
import { Button } from "../../../../ui/forms/button.tsx";
import type { Bearing } from "../../art/figures/bearing.ts";
import { weaponOf } from "../../art/figures/weapons.ts";
import type { Appearance } from "../../art/theme.ts";
import { pursuitOf, traitOf } from "../../controls/traits.ts";
import { CardFace } from "../../hud/card-face.tsx";
import { Portrait } from "../../hud/portrait.tsx";
import { useDraft } from "../draft/context.ts";
import type { Draft } from "../draft/draft.ts";
import { BLANK_CARDS } from "../forms/blank-cards.ts";
import { Fields } from "../forms/field.tsx";
import { type Form, FormContext } from "../forms/form.ts";
import { type ModelKind, randomLook } from "../forms/random-look.ts";
import { CardBrowser } from "../layout/card-browser.tsx";
import { CardSheet } from "./card-sheet.tsx";
import { APPEARANCES, Figure, LookPicker } from "./look-picker.tsx";

const NUMBERS = ["ap", "wounds", "dice", "modifier"];
const SKILLS = ["unjamsOn", "extraRange", "extraHealing"];

function describeNumbers({ ap, wounds, dice, modifier }: Profile): string {
  const roll = `${dice}D6${modifier === 0 ? "" : modifier > 0 ? `+${modifier}` : modifier}`;
  return [`${ap} AP`, pluralize(wounds, "wound"), roll].join(" · ");
}

function pictureOf(appearance: Appearance, bearing?: Bearing) {
  return (
    <>
      <Portrait appearance={appearance} />
      <Figure appearance={appearance} bearing={bearing} />
    </>
  );
}

function survivorFace(card: SurvivorProfile, { items, talents }: Pack) {
  const weapon = card.startsWith.flatMap((id) => getOwn(items, id) ?? []).find(isWeapon);
  const talent = getOwn(talents, card.talent ?? "");
  return (
    <CardFace
      kind="find"
      heading={card.job}
      name={card.name}
      picture={pictureOf(APPEARANCES.survivors(card), { right: weapon && weaponOf(weapon) })}
      text={describeNumbers(card)}
      note={talent ? `${card.edge}\n${talent.name}: ${talent.text}` : card.edge}
    />
  );
}

function monsterFace(card: MonsterProfile) {
  return (
    <CardFace
      kind="event"
      heading={card.isUnique ? "Unique monster" : "Monster"}
      name={card.name}
      picture={pictureOf(APPEARANCES.monsters(card))}
      text={describeNumbers(card)}
      note={(traitOf(card) ?? pursuitOf(card)).text}
    />
  );
}

function Numbers({ path }: { readonly path: Path }) {
  return (
    <div class="model-numbers">
      <Fields path={path} only={NUMBERS} />
    </div>
  );
}

function Surprise({ kind, id }: { readonly kind: ModelKind; readonly id: string }) {
  const draft = useDraft();
  return (
    <Button
      data-repeatable
      title="A random look"
      onClick={() => draft.set([kind, id, "look"], randomLook(kind))}
    >
      <Icon svg={dice} /> Surprise me
    </Button>
  );
}

export function SurvivorsSection() {
  const pack = useDraft().pack.value;
  return (
    <CardBrowser
      collection="survivors"
      blank={(name) => BLANK_CARDS.survivors(name, pack)}
      picture={(card) => <Portrait appearance={APPEARANCES.survivors(card)} />}
    >
      {(card, id) => {
        const path = ["survivors", id];
        const words = ["name", "job", "edge"];
        return (
          <CardSheet
            path={path}
            face={survivorFace(card, pack)}
            tool={<Surprise kind="survivors" id={id} />}
            piece={card.bystander && { part: "survivors", id }}
          >
            <Fields path={path} only={words} />
            <Numbers path={path} />
            <div class="folds">
              <Fold title="Look" summary="Body, face, clothes and gear">
                <LookPicker kind="survivors" id={id} />
              </Fold>
              <Fold title="Skills" summary="Unjamming, range and healing">
                <Fields path={path} only={SKILLS} />
              </Fold>
            </div>
            <Fields path={path} omit={["look", ...words, ...NUMBERS, ...SKILLS]} adds="Add a trait" />
          </CardSheet>
        );
      }}
    </CardBrowser>
  );
}

/** A sleeper has no AP, so adding that trait takes them away. */
function monsterForm(draft: Draft, id: string): Form {
  return {
    read: (path) => valueAt(draft.pack.value, path),
    write: (path, value, options) =>
      draft.together(() => {
        draft.set(path, value, options);
        if (value && path.at(-1) === "sleeps") draft.set(["monsters", id, "ap"], 0);
      }),
  };
}

export function MonstersSection() {
  const draft = useDraft();
  const pack = draft.pack.value;
  return (
    <CardBrowser
      collection="monsters"
      blank={(name) => BLANK_CARDS.monsters(name, pack)}
      picture={(card) => <Portrait appearance={APPEARANCES.monsters(card)} />}
    >
      {(card, id) => {
        const path = ["monsters", id];
        return (
          <CardSheet
            path={path}
            face={monsterFace(card)}
            tool={<Surprise kind="monsters" id={id} />}
            piece={{ part: "monsters", id }}
          >
            <Fields path={path} only={["name"]} />
            <Numbers path={path} />
            <FormContext.Provider value={monsterForm(draft, id)}>
              <Fields path={path} omit={["look", "name", ...NUMBERS]} adds="Add a trait" />
            </FormContext.Provider>
            <div class="folds">
              <Fold title="Look" isOpen>
                <LookPicker kind="monsters" id={id} />
              </Fold>
            </div>
          </CardSheet>
        );
      }}
    </CardBrowser>
  );
}
