import { describe } from "vitest";
import { PROGRAMS } from "./programs.ts";

/** A suite that needs one or several of `PROGRAMS`, and is given where each was found. Without them, it is skipped. */
export function describeWith(programs, name, suite) {
  const found = [programs].flat().map((program) => PROGRAMS[program].found);
  describe.skipIf(!found.every(Boolean))(name, () => suite(...found));
}
