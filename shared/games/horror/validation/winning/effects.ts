import { type Effect, type EffectOf, effectsIn, type Room } from "../../content/effects.ts";
import type { Step, Steps } from "./closure.ts";
import { eachTime, FACTS, MANY, type Setting } from "./facts.ts";
import { copiesIn } from "./rooms.ts";

/** What sets off some effects, and the tile that is then `here`, if that can be foreseen. */
export interface Source {
  readonly fact: string;
  readonly here?: string | undefined;
}

function tileFor(room: Room | undefined, { here }: Source): string | undefined {
  if (typeof room === "object") return room.tile;
  return room === "here" ? here : undefined;
}

function* doorSteps({ door, state }: EffectOf<"door">, source: Source): Steps {
  // The nearest door is never a locked one.
  if (state === "locked" || state === "sealed" || door === "nearest") return;
  if (door === "exit") return yield { gives: FACTS.exitUnlocked, needs: [source.fact] };
  const tile = tileFor(door.room, source);
  yield { gives: tile ? FACTS.unlocked(tile) : FACTS.strayUnlocked, needs: [source.fact] };
  yield { gives: FACTS.someUnlocked, needs: [source.fact] };
}

/** What effects can bring about, whichever way the lots fall. A room that cannot be foreseen is taken to be in reach. */
export function* effectSteps({ mission }: Setting, effects: readonly Effect[] = [], source: Source): Steps {
  for (const effect of effectsIn(effects)) {
    const room = "room" in effect ? effect.room : undefined;
    const tile = tileFor(room, source);
    const copies = typeof room === "object" ? copiesIn(mission.map).get(room.tile) : 1;
    const times = room === "all" || room === "beside" ? MANY : copies;
    const inRoom = (gives: string, state: (tile: string) => string): Step => ({
      ...eachTime(source.fact, gives, ...(tile ? [state(tile)] : [])),
      times,
    });

    switch (effect.type) {
      case "door":
        yield* doorSteps(effect, source);
        break;
      case "spawn":
        for (const kind of effect.monsters) {
          yield inRoom(FACTS.summoned(kind), FACTS.laid);
          yield inRoom(FACTS.faced(kind), FACTS.walked);
        }
        break;
      case "destroy":
      case "collapse":
        yield inRoom(FACTS.destruction, FACTS.laid);
        break;
      case "give":
        yield inRoom(FACTS.held(effect.item), FACTS.walked);
        break;
      case "cache":
        yield inRoom(FACTS.searched(effect.deck), FACTS.walked);
        break;
      case "site":
        yield inRoom(FACTS.found(effect.site), FACTS.walked);
        break;
      case "join":
        yield inRoom(FACTS.joined(effect.survivor), FACTS.laid);
        yield inRoom(FACTS.rescued(effect.survivor), FACTS.walked);
        yield inRoom(tile ? FACTS.stood(tile) : FACTS.strayJoined, FACTS.laid);
        break;
      case "objective":
        yield { gives: FACTS.known(effect.objective), needs: [source.fact] };
    }
  }
}
