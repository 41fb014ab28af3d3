import { apOf } from "../ap.ts";
import { someChanges } from "../events.ts";
import { squareOf } from "../geometry.ts";
import { isMonsterId, kindIn } from "../ids.ts";
import { modelOf } from "../models.ts";
import {
  addAp,
  addWounds,
  changeActivity,
  changeFoes,
  changeModel,
  changeSurvivor,
  count,
  removeMonster,
  removeSurvivor,
} from "../updates.ts";

/** What models do, and what is done to them. */
export const MODEL_CHANGES = someChanges({
  stepped: (table, { model, to, facing }) => changeModel(table, model, { x: to.x, y: to.y, facing }),
  turned: (table, { model, facing }) => changeModel(table, model, { facing }),
  swapped: (table, { model, target, facing }) => {
    const moved = changeModel(table, model, { ...squareOf(modelOf(table, target)), facing });
    return changeModel(moved, target, squareOf(modelOf(table, model)));
  },
  groundHeld: (table, { model, on }) => changeModel(table, model, { holdsGround: on }),
  escaped: (table, { model }) => removeSurvivor(table, model, { fate: "escaped" }),

  snapFireSet: (table, { model, item }) => changeModel(table, model, { snapFire: item }),
  snapFireLost: (table, { model }) => changeModel(table, model, { snapFire: undefined }),
  fought: (table) => table,
  engaged: (table, { model, foe }) => changeFoes(table, model, foe, (foes, other) => [...foes, other]),
  disengaged: (table, { model, foe }) =>
    changeFoes(table, model, foe, (foes, other) => foes.filter((id) => id !== other)),
  wounded: (table, { model, wounds }) => addWounds(table, model, wounds),
  died: (table, { model, killer }) => {
    if (!isMonsterId(model)) return removeSurvivor(table, model, { fate: "dead" });
    const left = count(removeMonster(table, model), "slain", kindIn(model));
    return changeSurvivor(left, killer, ({ kills }) => ({ kills: kills + 1 }));
  },
  burst: (table) => table,
  wentDown: (table, { model }) =>
    addAp(
      changeModel(table, model, { fellIn: table.round, holdsGround: undefined }),
      model,
      -(apOf(table, model) ?? 0),
    ),
  lifted: (table, { target, healed = 1, budget }) => {
    const up = addWounds(changeModel(table, target, { fellIn: undefined }), target, -healed);
    const ready = changeActivity(up, target, { ap: budget, isDone: false });
    return changeSurvivor(ready, target, () => ({ wasLifted: true }));
  },

  talentUsed: (table, { model }) => changeSurvivor(table, model, () => ({ talentUsedIn: table.round })),
  landed: (table, { thrown }) => ({ ...table, thrown: [...table.thrown, thrown] }),
  shoved: (table, { target, to, facing }) => changeModel(table, target, { x: to.x, y: to.y, facing }),
  sprinted: (table, { model, gainedAp }) => addAp(table, model, gainedAp),
  steadied: (table, { model }) => changeModel(table, model, { steadyIn: table.round }),
  patchedUp: (table, { target, healed }) => addWounds(table, target, -healed),
});
