import { PROGRAMS } from "./programs.ts";

/** Says last of all what was skipped and why. In CI, nothing may be. */
export default function reportSkips() {
  const skipped = Object.values(PROGRAMS).flatMap(({ found, missing }) => (found ? [] : missing));
  if (process.env.HOLDOUT_TEST_ALL && skipped.length > 0)
    throw new Error(`Cannot run ${skipped.join("; nor ")}.`);
  return () => {
    for (const what of skipped) console.log(`Skipped ${what}.`);
  };
}
