import { describe } from "vitest";
import { PROGRAMS } from "./programs.ts";

/** A suite that needs one of `PROGRAMS`, and is given where it was found. Without it, the suite is skipped. */
export function describeWith(program, name, suite) {
  const { found } = PROGRAMS[program];
  describe.skipIf(!found)(name, () => suite(found));
}
