import type { Content } from "../../../../shared/games/horror/content/content.ts";
import { isSwitchedOn, type SwitchId } from "../../../../shared/games/horror/house-rules/switches.ts";
import type { Table } from "../../../../shared/games/horror/state/table.ts";
import { createGlossary, type Definition } from "../../../board/hud/glossary.tsx";
import { RuleLink } from "../../../ui/display/rule-link.tsx";

/** `needs` is the rule's switch, without which a match has no use for the word. */
const entry = (name: string, rule: number, meaning: Definition<Content>["meaning"], needs?: SwitchId) => ({
  name,
  rule,
  meaning,
  needs,
});

const TERMS = {
  ap: entry("AP", 2, () => "Activity Points: what a model spends on its turn. None can be saved."),
  round: entry("Round", 42, () => "The survivors act, then the monsters. More may come in as it ends."),
  wounds: entry(
    "Wounds",
    2,
    ({ rules: { woundsPerLostAp, down } }) =>
      `With none left ${down ? "a monster dies, and a survivor goes down" : "a model dies"}. A survivor loses 1 AP for every ${woundsPerLostAp} taken.`,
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
  arrows: entry(
    "Arrows",
    37,
    () =>
      "Whom each monster would go for if the survivors stopped now. A solid arrow attacks this round, and a dotted or open one is on its way. Dice, or a Horde's player, can change that.",
  ),
  done: entry(
    "Done",
    46,
    () => "All survivors act at once. The Horde moves when the last is done; until then you can carry on.",
    "actTogether",
  ),
  places: entry(
    "Changing places",
    47,
    ({ rules }) =>
      `For ${rules.costs.swap} AP you pass a teammate alongside, unless it holds its ground or has Snap Fire.`,
    "changePlaces",
  ),
  dark: entry(
    "Dark",
    48,
    () => "A square is lit only while a survivor sees or touches it, or lights or a flare cover it.",
    "darkness",
  ),
  shape: entry(
    "Shape",
    49,
    () => "Something heard in the dark. It cannot attack or be shot, and light shows what it is.",
    "shapes",
  ),
  dread: entry(
    "Dread",
    50,
    () =>
      "It rises with each round and each shot. Its steps bring Shapes and events, and at the last the mission is lost.",
    "dread",
  ),
  shots: entry(
    "Shots",
    51,
    () => "A gun holds only so many. An ammunition card fills one gun.",
    "limitedShots",
  ),
  down: entry(
    "Down",
    53,
    ({ rules }) =>
      `It can only crawl or pass an item, and soon dies. A teammate who touches it lifts it for ${rules.costs.lift} AP, once a match.`,
    "down",
  ),
  stalker: entry(
    "Stalker",
    54,
    () => "It is heard a round before it comes, and rises again after it falls.",
    "stalker",
  ),
  talent: entry(
    "Talent",
    55,
    () => "A survivor's own action, for use once a match or after a rest.",
    "talents",
  ),
  threat: entry(
    "Threat",
    56,
    ({ rules }) =>
      `The Horde's player gains 1 for each ${rules.threat?.perDread} Dread, and spends it on Shapes, doors and lights.`,
    "threat",
  ),
};

export const { ContentContext, GlossaryTerm } = createGlossary(TERMS);

/** For the words that stand on the board or inside a button, where they cannot be pressed. */
export function Glossary({ table }: { readonly table: Table }) {
  return (
    <details class="glossary">
      <summary>What the words mean</summary>
      <dl>
        {Object.values(TERMS)
          .filter(({ needs }) => !needs || isSwitchedOn(table.content, needs))
          .map(({ name, rule, meaning }) => (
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
