import { READY_MADE } from "../../shared/games/hive/content/ready-made.ts";
import { isLit } from "../../shared/games/horror/rules/board/light.ts";
import { apOf } from "../../shared/games/horror/state/ap.ts";
import { monsterProfile, monstersOf } from "../../shared/games/horror/state/models.ts";
import { times } from "../../shared/util/collections.ts";

const litMonsters = (table) => monstersOf(table).filter((monster) => isLit(table, monster));
const hasEnded = (table, _version, game) => game.result(table) !== undefined;

/** Four survivors, at the first moment after `round` when the first can act with a monster in the light. */
function mission(scenario, party, round) {
  return {
    game: "horror",
    lineups: party.map((survivor) => [survivor]),
    options: { scenario, difficulty: "hard" },
    moment: (table) => table.round >= round && apOf(table, party[0]) >= 4 && litMonsters(table).length > 0,
  };
}

function gangWar(teams) {
  return {
    game: "hive",
    lineups: times(teams, (team) => READY_MADE[team % READY_MADE.length].gang),
    options: { teams, monster: 10, relics: true },
    moment: (table) => table.day >= 2 && table.turn === 0,
  };
}

const PARTY = ["mara", "sasha", "ines", "teo"];

/** Each is a real match, which the bots play up to its `moment`. It is seen from the first seat. */
export const SCENES = {
  horror: {
    ...mission("nightfall", PARTY, 1),
    moment: (table) =>
      apOf(table, "mara") >= 4 && litMonsters(table).some(({ kind }) => monsterProfile(table, kind).stalks),
  },
  station: mission("blackout", PARTY, 4),
  hospital: mission("witness", ["juno", "walt", "mara", "teo"], 4),
  tunnels: mission("nest", ["sasha", "ines", "juno", "walt"], 3),
  classic: mission("escape", PARTY, 5),
  "horror-end": { ...mission("nightfall", PARTY, 1), moment: hasEnded },
  hive: gangWar(3),
  duel: gangWar(2),
  "eight-teams": gangWar(8),
  "hive-end": { ...gangWar(3), moment: hasEnded },
};
