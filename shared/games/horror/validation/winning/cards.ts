import type { Rules } from "../../content/rules.ts";
import { cardOf } from "../../state/plan.ts";
import type { Steps } from "./closure.ts";
import { effectSteps } from "./effects.ts";
import { ANY, eachTime, FACTS, MANY, type Setting } from "./facts.ts";
import { copiesIn } from "./rooms.ts";

const { came, faced, held, killed, searched, walked } = FACTS;

/** What the cards and the rules bring into a match, whatever its objectives are. */
export function* cardSteps(setting: Setting): Steps {
  yield* tileSteps(setting);
  yield* itemSteps(setting);
  yield* monsterSteps(setting);
  for (const rules of setting.rules) yield* arrivalSteps(rules, setting);
  for (const [id, { needs, whenDone }] of Object.entries(setting.cards.sites)) {
    // Each uses up the item that it needs.
    const takes = needs ? [FACTS.found(id), held(needs)] : [FACTS.found(id)];
    yield { gives: FACTS.worked(id), needs: takes, per: takes };
    yield* effectSteps(setting, whenDone, { fact: FACTS.worked(id) });
  }
  for (const id of new Set(setting.rules.flatMap(({ dread }) => dread?.events ?? [])))
    yield* effectSteps(setting, setting.cards.events[id]?.effects, { fact: FACTS.always });
}

function* tileSteps(setting: Setting): Steps {
  const usualDecks = new Set(setting.rules.map(({ deck }) => deck));
  for (const here of copiesIn(setting.mission.map).keys()) {
    const { plan, holds, deck, whenLaid, whenEntered } = cardOf(setting.cards, here);
    const laid = FACTS.laid(here);
    if (holds) yield eachTime(laid, held(holds), walked(here));
    const marks = plan.join("").split("?").length - 1;
    for (const each of deck ? [deck] : usualDecks) {
      if (marks > 0) yield { ...eachTime(laid, searched(each), walked(here)), times: marks };
    }
    yield* effectSteps(setting, whenLaid, { fact: laid, here });
    yield* effectSteps(setting, whenEntered, { fact: FACTS.entered(here), here });
  }
}

function* itemSteps({ cards }: Setting): Steps {
  for (const { startsWith, bystander } of Object.values(cards.survivors)) {
    for (const item of bystander ? [] : startsWith) yield { gives: held(item), needs: [] };
  }
  for (const [id, deck] of Object.entries(cards.decks)) {
    const copies = new Map<string, number>();
    for (const item of deck) copies.set(item, (copies.get(item) ?? 0) + 1);
    for (const [item, most] of copies) yield { ...eachTime(searched(id), held(item)), most };
  }
  for (const [id, { opensLocks }] of Object.entries(cards.items)) {
    if (opensLocks) yield { gives: FACTS.key, needs: [held(id)] };
  }
  yield { gives: FACTS.exitUnlocked, needs: [FACTS.key] };
}

function* turnsInto(from: string, to: string): Steps {
  yield eachTime(came(from), came(to));
  yield eachTime(faced(from), faced(to));
}

function* monsterSteps({ cards }: Setting): Steps {
  // A colon is in no id, so a Shape card cannot be taken for a monster.
  const shape = (card: string) => `shape:${card}`;
  for (const [id, { isUnique, conceals = [], sleeps, stalks }] of Object.entries(cards.monsters)) {
    yield { ...eachTime(FACTS.summoned(id), came(id)), most: isUnique ? 1 : MANY };
    for (const card of new Set(conceals)) yield* turnsInto(id, shape(card));
    if (sleeps) yield* turnsInto(id, sleeps.monster);

    const mortal = `mortal ${id}`;
    for (const weapon of stalks?.killedBy.map((item) => [held(item)]) ?? [[]])
      yield { gives: mortal, needs: [faced(id), ...weapon] };
    yield { gives: mortal, needs: [FACTS.destruction] };
    yield eachTime(came(id), killed(id), mortal);
    yield eachTime(killed(id), killed(ANY));
  }
  for (const [card, { monsters }] of Object.entries(cards.shapes)) {
    for (const kind of monsters) yield* turnsInto(shape(card), kind);
  }
}

/** Rules 40, 42 and 50. */
function* arrivalSteps({ encounters, bioterror, reinforcements, dread }: Rules, { parties }: Setting): Steps {
  const found = encounters.flatMap((each) => (each === "bioterror" ? bioterror.otherwise : each.monsters));
  const reinforcing = reinforcements
    .flatMap(({ arrivals }) => arrivals)
    .filter(({ rates }) =>
      Object.entries(rates).some(([party, rate]) => rate > 0 && parties.includes(+party)),
    )
    .map(({ monster }) => monster);
  const arrivals = [
    { needs: [FACTS.drawing], kinds: found },
    { needs: [], kinds: dread ? [...reinforcing, dread.monster] : reinforcing },
  ];
  for (const { needs, kinds } of arrivals) {
    for (const kind of new Set(kinds)) {
      yield { gives: came(kind), needs, times: MANY };
      yield { gives: faced(kind), needs };
    }
  }
  yield { gives: FACTS.summoned(bioterror.monster), needs: [FACTS.drawing], times: MANY };
  yield { gives: faced(bioterror.monster), needs: [FACTS.drawing] };
}
