import type { Path } from "../../../../../shared/util/paths.ts";
import { type Collection, isCollection } from "./names.ts";

export type SectionId = Collection | "map" | "rules" | "trial";

/** The section that edits the value at `path`. The pack's own name is in none. */
export function sectionOf([top, , field]: Path): SectionId | undefined {
  if (top === "missions" && field === "map") return "map";
  const part = top === "missions" ? field : top;
  if (part === "rules" || part === "difficulties") return "rules";
  return isCollection(top) ? top : undefined;
}
