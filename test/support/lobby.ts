import { times } from "../../shared/util/collections.ts";
import { call, newPlayer } from "./visitors.ts";

/** Opens public Survival Horror tables at which nobody sits. Resolves with their codes. */
export async function openTables({ origin }, count) {
  const { token } = await newPlayer(origin, "Host");
  const body = { game: "horror", settings: { listed: true } };
  const answers = await Promise.all(times(count, () => call(origin, "POST", "/tables", { token, body })));
  return answers.map((answer) => answer.body.code);
}
