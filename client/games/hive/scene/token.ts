import { abilityOf } from "../../../../shared/games/hive/content/cards.ts";
import { actionsLeft } from "../../../../shared/games/hive/rules/turns.ts";
import { checkUse } from "../../../../shared/games/hive/rules/unit-actions.ts";
import { formsOf } from "../../../../shared/games/hive/state/stacks.ts";
import type { Table, Unit } from "../../../../shared/games/hive/state/table.ts";
import { isCharacter, relicsOf } from "../../../../shared/games/hive/state/units.ts";
import type { Art, Sprite } from "../../../board/canvas/sprite.ts";
import { crestOf } from "../art/crests.ts";
import { auraArt, VENOM } from "../art/effects.ts";
import { FEET, figureArt, lookOf, silhouetteArt } from "../art/figures/figure.ts";
import { gaugeOf } from "../art/gauge.ts";
import {
  actionsArt,
  baseArt,
  crestArt,
  formArt,
  gaugeArt,
  hitsArt,
  nameArt,
  relicArt,
} from "../art/tokens.ts";
import { roleName } from "../controls/labels.ts";
import type { Placement, Stage } from "../stage.ts";

/** How a token differs from one at rest. */
export interface Bearing {
  readonly alpha?: number;
  /** Radians that the figure leans about its feet, clockwise. */
  readonly lean?: number;
  /** The colour of a rim round the figure. */
  readonly rim?: string | undefined;
  /** How white the figure is, from 0 to 1. */
  readonly flash?: number;
}

const FIGURE_SCALE = 0.87;
const MONSTER_SCALE = 0.97;
/** How far below a token's placement its figure stands. */
export const FLOOR = 0.44;

/** A stage at its present size on the screen. */
export interface View {
  readonly stage: Stage;
  /** The player's, whose tokens alone show their actions. */
  readonly seat: number | undefined;
  /** A token of a smaller scale is drawn in brief, with only its figure, crest and Hits. */
  readonly briefBelow: number;
}

export function tokenSprites(
  table: Table,
  unit: Unit,
  { x, y, scale, isNamed }: Placement,
  { seat, briefBelow }: View,
  { alpha = 1, lean = 0, rim, flash = 0 }: Bearing = {},
): Sprite[] {
  const part = (art: Art, dx: number, dy: number, size = 1) => ({
    art,
    x: x + dx * scale,
    y: y + dy * scale,
    scale: size * scale,
    alpha,
  });
  const [look, crest, gauge] = [lookOf(table, unit), crestOf(table, unit.team), gaugeOf(table, unit)];
  const size = isCharacter(unit) ? FIGURE_SCALE : MONSTER_SCALE;
  const standing = (art: Art) => ({
    ...part(art, Math.sin(lean) * FEET * size, FLOOR - Math.cos(lean) * FEET * size, size),
    rotation: lean,
  });
  const aura = isCharacter(unit) ? [] : [part(auraArt(VENOM), 0, -0.1, 1.7)];
  const figure = [
    ...(rim ? [standing(silhouetteArt(look, rim))] : []),
    standing(figureArt(look)),
    ...(flash > 0 ? [{ ...standing(silhouetteArt(look, "#ffffff")), alpha: alpha * flash }] : []),
  ];
  const relics = relicsOf(table, unit.id).map((relic, index) =>
    part(relicArt(relic), 0.46, -0.02 - index * 0.17, 0.36),
  );
  if (scale < briefBelow) {
    const foot = isNamed ? 0.8 : 0.6;
    const plate = [part(crestArt(crest), -0.27, foot, 0.7), part(hitsArt(gauge), 0.32, foot, 0.6)];
    return [...aura, ...figure, ...relics, ...plate];
  }
  const actions = isCharacter(unit) && unit.team === seat ? actionsLeft(table, unit) : 0;
  return [
    ...aura,
    part(baseArt(crest, roleName(table, unit)), 0, 0.56),
    ...figure,
    part(gaugeArt(gauge), 0, 0.83),
    part(crestArt(crest), -0.42, 0.53, 0.42),
    ...abilityArts(table, unit).map((art, index) => part(art, -0.47, 0.17 - index * 0.275, 0.28)),
    ...relics,
    ...(actions > 0 ? [part(actionsArt(actions), 0.47, 0.31, 0.25)] : []),
    ...(isNamed && isCharacter(unit) && unit.role !== "npc" ? [part(nameArt(unit.name), 0, 1.06)] : []),
  ];
}

/** One for each ability of its own: the strongest form that it can use, or else the simple one struck out. */
function abilityArts(table: Table, unit: Unit): Art[] {
  const forms = formsOf(table.content, unit);
  return [...new Set(forms.map(abilityOf))].map((ability) => {
    const usable = forms.findLast((form) => abilityOf(form) === ability && !checkUse(table, unit, [form]));
    return formArt(usable ?? ability, !usable);
  });
}
