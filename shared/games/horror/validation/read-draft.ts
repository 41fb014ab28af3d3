import { Refused } from "../../../engine/refusal.ts";
import { type Pack, packValidator } from "../content/pack.ts";
import { type Bases, wholeOf } from "./document.ts";
import { describeFault } from "./place.ts";
import { type ShapeFault, shapeFaults } from "./shape.ts";

const HIDDEN: readonly unknown[] = ["$schema", "id", "credits"];

function isBeyondEditing({ kind, path }: ShapeFault): boolean {
  const hasNoControl = kind === "absent" || kind === "structure" || HIDDEN.includes(path[0]);
  // A plan of another size, or a colour that is none.
  const cannotBeDrawn = path[2] === "plan" || (kind === "text" && path[2] === "look");
  return hasNoControl || cannotBeDrawn;
}

/** The whole pack, if it has a pack's shape, whatever is wrong with its values. Throws `Refused`. */
export function readDraft(document: unknown, bases: Bases): Pack {
  const { whole, fatal } = wholeOf(document, bases);
  const fault = fatal ?? shapeFaults(packValidator, whole).find(isBeyondEditing);
  if (fault) throw new Refused({ code: "malformed", message: describeFault(whole, fault) });
  return whole as Pack;
}
