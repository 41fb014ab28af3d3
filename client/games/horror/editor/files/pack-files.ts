import { documentIn, MAX_PACK_BYTES } from "../../../../../shared/engine/pack-file.ts";
import { Refused, refuse } from "../../../../../shared/engine/refusal.ts";
import type { Pack } from "../../../../../shared/games/horror/content/pack.ts";
import { PACKS } from "../../../../../shared/games/horror/packs/catalogue.ts";
import { readDraft } from "../../../../../shared/games/horror/validation/read-draft.ts";

/** Throws `Refused`. */
export async function packFrom(file: Blob): Promise<Pack> {
  // One byte past the limit is enough to tell that a file is too big.
  const bytes = await file
    .slice(0, MAX_PACK_BYTES + 1)
    .arrayBuffer()
    .catch(() => Promise.reject(new Refused(refuse("malformed", "The browser cannot read that file"))));
  return readDraft(documentIn(new Uint8Array(bytes)), PACKS);
}
