import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { Controls } from "../../../../client/games/horror/controls/controls.ts";
import { notesOn } from "../../../../client/games/horror/controls/labels.ts";
import { clipsOf } from "../../../../client/games/horror/scene/clips.ts";
import { sceneOf } from "../../../../client/games/horror/scene/scene.ts";
import { soundCuesOf } from "../../../../client/games/horror/sound/cues.ts";
import { hordeActorChoices, survivorChoices } from "../../../../client/games/horror/text/choices.ts";
import {
  dreadFacts,
  monsterFacts,
  roomFacts,
  survivorFacts,
} from "../../../../client/games/horror/text/facts.ts";
import { horror } from "../../../../shared/games/horror/game.ts";
import { monstersOf, survivorsOf } from "../../../../shared/games/horror/state/models.ts";
import { times } from "../../../../shared/util/collections.ts";
import { generatedMatch } from "../../../shared/games/horror/generated/packs.ts";
import { playMatch } from "../../../shared/games/horror/generated/playing.ts";

const SEEDS = times(Number(process.env.PACKS ?? 6), (index) => Number(process.env.FIRST_PACK ?? 0) + index);
/** Of the actions, one in this many is drawn. */
const STRIDE = 5;

function controlsOf(table) {
  return new Controls({
    table: signal(table),
    mySeat: signal(horror.seatsToAct(table)[0] ?? 0),
    log: { actions: signal([]) },
    team: { plans: signal(new Map()) },
  });
}

function misplacedSprites(table, frame) {
  const sprites = sceneOf(controlsOf(table), signal(frame), signal(undefined)).value;
  return sprites.filter(({ x, y }) => !Number.isFinite(x + y));
}

function textOf(table) {
  const { actor, hordeActor } = controlsOf(table);
  const groups = actor.value
    ? survivorChoices(actor.value)
    : hordeActor.value
      ? hordeActorChoices(hordeActor.value)
      : [];
  const facts = [
    ...dreadFacts(table),
    ...survivorsOf(table).flatMap((model) => survivorFacts(table, model)),
    ...monstersOf(table).flatMap((model) => monsterFacts(table, model)),
    ...table.tiles.flatMap((_, room) => roomFacts(table, room)),
  ];
  const offers = groups.flatMap((group) => group.offers);
  return [...facts.map(({ text }) => text), ...offers.map((offer) => `${offer.label} ${notesOn(offer)}`)];
}

test.each(SEEDS)("the scene and the text board show a match of generated pack %i", (seed) => {
  const { content, lineups } = generatedMatch(seed, { hordeSeat: seed % 2 === 1 });
  const { moments } = playMatch(content, lineups, { seed, whim: 0.3, actions: 50, timeouts: 0 });
  for (let index = 1; index < moments.length; index += STRIDE) {
    const { table } = moments[index - 1];
    const clips = clipsOf(table, moments[index].events);
    for (const clip of clips) soundCuesOf(clip);
    for (const frame of [undefined, ...clips.slice(0, 3).map((clip) => ({ clip, progress: 0.4 }))])
      expect(misplacedSprites(table, frame)).toEqual([]);
    expect(textOf(table).filter((line) => /undefined|NaN|Infinity/.test(line))).toEqual([]);
  }
});
