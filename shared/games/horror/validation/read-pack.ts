import { Refused } from "../../../engine/refusal.ts";
import { type Pack, packValidator } from "../content/pack.ts";
import type { Bases } from "./document.ts";
import { examine } from "./faults.ts";
import { describeFault } from "./place.ts";

/** The whole pack, if it can be played. Throws `Refused`, with the place and the cause of the first fault. */
export function readPack(document: unknown, bases: Bases = {}): Pack {
  const { whole, faults } = examine(document, bases, 1);
  const [first] = faults;
  if (first) throw new Refused({ code: "malformed", message: describeFault(whole, first) });
  return packValidator.parse(whole);
}
