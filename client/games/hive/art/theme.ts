import bandit from "~icons/game-icons/bandit";
import boots from "~icons/game-icons/boot-prints";
import moth from "~icons/game-icons/butterfly";
import bull from "~icons/game-icons/charging-bull";
import shield from "~icons/game-icons/checked-shield";
import serpent from "~icons/game-icons/cobra";
import cog from "~icons/game-icons/cog";
import crown from "~icons/game-icons/crenel-crown";
import swords from "~icons/game-icons/crossed-swords";
import crosshair from "~icons/game-icons/crosshair";
import skull from "~icons/game-icons/death-skull";
import dodge from "~icons/game-icons/dodging";
import fangs from "~icons/game-icons/fangs";
import firstAidKit from "~icons/game-icons/first-aid-kit";
import fist from "~icons/game-icons/fist";
import flame from "~icons/game-icons/flame";
import grab from "~icons/game-icons/grab";
import hazard from "~icons/game-icons/hazard-sign";
import heart from "~icons/game-icons/heart-plus";
import hood from "~icons/game-icons/hood";
import spider from "~icons/game-icons/masked-spider";
import mask from "~icons/game-icons/mecha-mask";
import megaphone from "~icons/game-icons/megaphone";
import minigun from "~icons/game-icons/minigun";
import parachute from "~icons/game-icons/parachute";
import bolt from "~icons/game-icons/power-lightning";
import present from "~icons/game-icons/present";
import waves from "~icons/game-icons/psychic-waves";
import punch from "~icons/game-icons/punch-blast";
import rank from "~icons/game-icons/rank-3";
import rat from "~icons/game-icons/rat";
import eye from "~icons/game-icons/semi-closed-eye";
import sprint from "~icons/game-icons/sprint";
import tentacles from "~icons/game-icons/tentacles-skull";
import thirdEye from "~icons/game-icons/third-eye";
import wolf from "~icons/game-icons/wolf-head";
import type { Ability } from "../../../../shared/games/hive/content/cards.ts";
import type { Emblem } from "../../../../shared/games/hive/content/gang.ts";
import type { Unit } from "../../../../shared/games/hive/state/table.ts";
import { must } from "../../../../shared/util/collections.ts";
import type { Verb } from "../controls/commands.ts";

export const EMBLEM_ICONS: Record<Emblem, string> = {
  skull,
  wolf,
  cog,
  flame,
  eye,
  spider,
  bolt,
  crown,
  rat,
  serpent,
  fist,
  moth,
};

export const ROLE_ICONS: Record<Unit["role"], string> = {
  leader: rank,
  heavy: minigun,
  ganger: bandit,
  wyrd: thirdEye,
  spyrer: mask,
  npc: hood,
  monster: tentacles,
};

export const ABILITY_ICONS: Record<Ability, string> = {
  leader: megaphone,
  medic: firstAidKit,
  attacker: punch,
  fighter: swords,
  sniper: crosshair,
  devourer: fangs,
  psyker: waves,
  charger: bull,
  raider: dodge,
  healer: heart,
  blitzer: sprint,
};

export const VERB_ICONS: Record<Verb, string> = {
  deploy: parachute,
  move: boots,
  attack: ABILITY_ICONS.fighter,
  order: ABILITY_ICONS.leader,
  treat: ABILITY_ICONS.medic,
  take: grab,
  give: present,
  promote: ROLE_ICONS.leader,
  provoke: ROLE_ICONS.monster,
};

export const DANGER_ICONS = { clear: shield, hurt: hazard, lethal: skull };

/** They differ in lightness as well as hue, for colour-blind players, and each can carry a dark emblem. */
const TEAM_COLOURS = ["#ff9015", "#4cd8ff", "#e4f9f9", "#df512e", "#239f76", "#ffe678", "#7478ff", "#cf7cb7"];

export function teamColour(seat: number): string {
  return must(TEAM_COLOURS[seat], `colour for seat ${seat}`);
}
