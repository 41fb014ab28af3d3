import { expressionBuilder } from "kysely";
import type { Schema } from "../../store/schema.ts";

function timeOfAction(order: "asc" | "desc") {
  return expressionBuilder<Schema, "matches">()
    .selectFrom("actions")
    .select("at")
    .whereRef("actions.match", "=", "matches.code")
    .orderBy("version", order)
    .limit(1);
}

/** For a query on `matches`. Before the start, neither has a row. */
export const firstActionAt = timeOfAction("asc");
export const lastActionAt = timeOfAction("desc");
