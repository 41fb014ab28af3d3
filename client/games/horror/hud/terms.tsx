import type { Content } from "../../../../shared/games/horror/content/content.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { createGlossary, type Definition } from "../../../board/hud/glossary.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";

const entry = (name: string, rule: number, meaning: Definition<Content>["meaning"]) => ({
  name,
  rule,
  meaning,
});

const TERMS = {
  ap: entry("AP", 2, () => "Activity Points: what a model spends on its turn. None can be saved."),
  round: entry("Round", 42, () => "The survivors act, then the monsters. More may come in as it ends."),
  wounds: entry(
    "Wounds",
    2,
    ({ rules: { woundsPerLostAp } }) =>
      `With none left a model dies. A survivor loses 1 AP for every ${woundsPerLostAp} taken.`,
  ),
  facing: entry(
    "Facing",
    6,
    () => "A survivor sees, shoots and strikes through the three bright edges of its base.",
  ),
  beam: entry("Torch beam", 17, () => "The lit squares are those that the selected survivor can see."),
  gun: entry("Range, hits on", 19, () => "How many squares a gun reaches, and what two dice must add up to."),
  jam: entry("Jam", 20, () => "A double 1 jams a gun, which cannot fire until it is unjammed."),
  snapFire: entry(
    "Snap Fire",
    23,
    () => "One shot, held for the first monster to act in sight and in range. Stepping or turning loses it.",
  ),
  dice: entry(
    "Fighting dice",
    25,
    () => "Each side keeps its best die and adds its modifier. The lower takes a wound.",
  ),
  handToHand: entry(
    "Hand-to-hand",
    29,
    () => "A survivor in a fight can only attack, use an item or break away.",
  ),
  rear: entry(
    "Rear attack",
    26,
    () => "A blow on one of the three dark edges takes 1 off the defender's best die.",
  ),
  load: entry(
    "Items and weapons",
    30,
    ({ rules: { maxItems, maxWeapons } }) =>
      `A survivor carries ${maxItems} items, and only ${maxWeapons} may be weapons.`,
  ),
  search: entry("Search mark", 33, () => "A magnifying glass. Whoever stands on it can search for one item."),
  block: entry(
    "Blocked door",
    35,
    ({ rules: { forcesOn } }) => `A monster must roll ${forcesOn} or more to burst it open.`,
  ),
  reach: entry(
    "Horde's reach",
    36,
    () => "The squares that some monster could attack in the Horde's next turn.",
  ),
};

export const { ContentContext, GlossaryTerm } = createGlossary(TERMS);

/** For the words that stand on the board or inside a button, where they cannot be pressed. */
export function Glossary({ table }: { readonly table: Table }) {
  return (
    <details class="glossary">
      <summary>What the words mean</summary>
      <dl>
        {Object.values(TERMS).map(({ name, rule, meaning }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="soft">
              {meaning(table.content)} <RuleLink rule={rule} />
            </dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
