import { getOwn } from "../../../util/collections.ts";
import type { Mission } from "../content/mission.ts";
import type { Pack } from "../content/pack.ts";
import { nounFor, type Reference } from "../content/references.ts";
import { type Faults, fault, nameOf, quoted } from "./fault.ts";

/** The ids that name nothing, or the wrong thing. An objective can be named only within its own `mission`. */
export function* referenceFaults(pack: Pack, references: readonly Reference[], mission?: Mission): Faults {
  const objectives = new Set(mission?.objectives.map(({ id }) => id));
  for (const { path, part, id } of references) {
    if (part === "objectives" && !mission) {
      yield fault("A card serves every mission, so it cannot bring in an objective: use a trigger", ...path);
    } else if (!(part === "objectives" ? objectives.has(id) : Object.hasOwn(pack[part], id))) {
      yield fault(`There is no ${nounFor(part)} called ${quoted(id)}`, ...path);
    } else if (part === "survivors" && !getOwn(pack.survivors, id)?.bystander) {
      const name = nameOf(pack, part, id);
      yield fault(`${name} is a survivor that players choose, and only a bystander will do`, ...path);
    }
  }
}
