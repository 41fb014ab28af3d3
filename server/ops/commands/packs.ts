import { parsePackId } from "../../../shared/protocol/packs.ts";
import { creditFor } from "../../features/packs/credits.ts";
import { allVersions, type Version } from "../../features/packs/store.ts";
import { OperatorError } from "../../platform/errors.ts";
import { searchable } from "./players.ts";
import { withStore } from "./stores.ts";

function lineOf(version: Version): string {
  const { id, state, listed, published_at, plays, bytes, name, author } = version;
  return [
    id,
    new Date(published_at).toISOString().slice(0, 10),
    (listed === 1 ? "listed" : state).padEnd("published".length),
    `plays=${plays}`,
    `bytes=${bytes}`,
    JSON.stringify(name),
    `by ${JSON.stringify(creditFor(version).author)}${author === null ? "" : ` (${author})`}`,
  ].join("  ");
}

/** Prints every version, or those that have `text` as their id or link, or in their name or their author's. */
export function findPacks(text: string): Promise<void> {
  const [id, part] = [parsePackId(text), searchable(text)];
  const isWanted = (version: Version) =>
    version.id === id ||
    [version.name, version.author_name ?? ""].some((name) => searchable(name).includes(part));
  return withStore(async ({ db }) => {
    let isFound = false;
    for await (const version of allVersions(db)) {
      if (!isWanted(version)) continue;
      isFound = true;
      console.log(lineOf(version));
    }
    if (!isFound && part) throw new OperatorError(`No pack or author matches ${JSON.stringify(text)}.`);
  });
}
