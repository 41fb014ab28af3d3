import { documentIn, MAX_PACK_BYTES, packText } from "../../../shared/engine/pack-file.ts";
import { unknownName } from "../../../shared/engine/refusal.ts";
import type { Pack } from "../../../shared/games/horror/content/pack.ts";
import { horrorPacks } from "../../../shared/games/horror/pack-format.ts";
import { examine, MAX_FAULTS } from "../../../shared/games/horror/validation/faults.ts";
import { notesOn } from "../../../shared/games/horror/validation/notes.ts";
import { describeFault } from "../../../shared/games/horror/validation/place.ts";
import { getOwn } from "../../../shared/util/collections.ts";
import { pluralize } from "../../../shared/util/text.ts";
import { OperatorError } from "../../platform/errors.ts";
import { readInput } from "./input.ts";

const { game, builtIn } = horrorPacks;

async function documentOf(file: string): Promise<unknown> {
  return documentIn(await readInput(file, MAX_PACK_BYTES));
}

export async function readPackFile(file: string): Promise<{ game: string; pack: Pack }> {
  return { game, pack: horrorPacks.read(await documentOf(file)) };
}

export function exportPack(id: string): void {
  const pack = getOwn(builtIn, id);
  if (!pack) throw unknownName("pack", id, Object.keys(builtIn));
  process.stdout.write(packText(pack));
}

export function printSchema(): void {
  process.stdout.write(packText(horrorPacks.jsonSchema()));
}

export async function checkPack(file: string): Promise<void> {
  const document = await documentOf(file);
  const { whole, faults } = examine(document, builtIn);
  if (faults.length > 0) {
    const verdict =
      faults.length < MAX_FAULTS
        ? `It cannot be played: ${pluralize(faults.length, "fault")}.`
        : `It cannot be played. These are its first ${MAX_FAULTS} faults.`;
    throw new OperatorError([...faults.map((fault) => describeFault(whole, fault)), verdict].join("\n"));
  }

  const pack = whole as Pack;
  // The cards that it inherits and leaves unused are no news to its author.
  const written = document as Record<PropertyKey, object | undefined>;
  const notes = notesOn(pack, faults).filter(({ path: [part = "", id = ""] }) => id in (written[part] ?? {}));
  for (const note of notes) console.log(`Note: ${describeFault(pack, note)}`);
  console.log(`"${pack.name}" can be played: ${pluralize(Object.keys(pack.missions).length, "mission")}.`);
}
