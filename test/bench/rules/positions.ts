import { record, start } from "../../../shared/engine/play.ts";
import { horror } from "../../../shared/games/horror/game.ts";
import { legalTurns } from "../../../shared/games/horror/rules/board/laying.ts";
import { lay } from "../../../shared/games/horror/rules/survivors/tiles.ts";
import { facingTo, squaresBeside } from "../../../shared/games/horror/state/geometry.ts";
import { gridOf } from "../../../shared/games/horror/state/grid.ts";
import { emptyCellBehind } from "../../../shared/games/horror/state/layout.ts";
import { modelAt } from "../../../shared/games/horror/state/models.ts";
import { landmarksToCome } from "../../../shared/games/horror/state/tile-pack.ts";
import { times } from "../../../shared/util/collections.ts";
import { pick, quickDice, seededRandom } from "../../support/dice.ts";
import { contentWith } from "../../support/horror.ts";

const PARTY = ["mara", "ines", "teo", "juno"];
const TILES = 12;
const MONSTERS = ["zombie", "zombie", "fastZombie", "hound", "zombie", "zombie", "fastZombie", "hound"];

/** Opens some door onto an empty cell and lays some card behind it, by the game's own rule. */
function explore(play, random) {
  const { table } = play;
  const door = pick(
    Object.values(table.doors).filter((each) => emptyCellBehind(table, each)),
    random,
  );
  const [outer, inner] = squaresBeside(door).sort(
    (a, b) => gridOf(table).isFloor(a) - gridOf(table).isFloor(b),
  );
  const card = pick(
    Object.keys(table.content.tiles).filter((each) => !landmarksToCome(table).includes(each)),
    random,
  );
  const cell = emptyCellBehind(table, door);
  const turns = pick(legalTurns(table, { card, cell, entry: facingTo(outer, inner) }), random);
  if (turns === undefined) return;
  const { x, y, side } = door;
  play.emit({
    type: "doorWorked",
    model: PARTY[0],
    door: { x, y, side },
    action: "open",
    state: "open",
    ap: 0,
  });
  lay(play, { card, cell, turns });
}

/**
 * A station of 12 tiles and 8 monsters, both times `scale`, where the last survivor is about to end its turn.
 * The party is in the Front Hall, the monsters are anywhere, and no more are due.
 */
export function positionOf(seed, scale) {
  const random = seededRandom(seed);
  const dice = quickDice(seed);
  const content = contentWith({ rules: { reinforcements: [] } });
  const { table } = record(horror, start(horror, content, [PARTY], dice).table, dice, (play) => {
    while (play.table.tiles.length < TILES * scale) explore(play, random);
    times(scale, () => MONSTERS)
      .flat()
      .forEach((kind, index) => {
        const free = gridOf(play.table).floor.filter((at) => !modelAt(play.table, at));
        play.emit({
          type: "spawned",
          model: `${kind}-${index + 1}`,
          kind,
          at: pick(free, random),
          facing: "N",
        });
      });
    play.emit({ type: "turnStarted", model: PARTY.at(-1), budget: 0 });
  });
  return { table, intent: { type: "endTurn", model: PARTY.at(-1) } };
}
