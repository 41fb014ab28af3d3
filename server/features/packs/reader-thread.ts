import { createHash } from "node:crypto";
import { documentIn } from "../../../shared/engine/pack-file.ts";
import type { Credit } from "../../../shared/engine/packs.ts";
import { type Refusal, Refused, unknownName } from "../../../shared/engine/refusal.ts";
import { parse } from "../../../shared/engine/validation.ts";
import { PACK_FORMATS } from "../../../shared/games/pack-formats.ts";
import type { PackSummary } from "../../../shared/protocol/packs.ts";
import { bodies } from "../../../shared/protocol/requests.ts";
import { must } from "../../../shared/util/collections.ts";

/** What a list shows of a pack's missions. */
export type Outline = Pick<PackSummary, "missions" | "goal" | "cover">;

/** A pack that can be played, ready to be stored. */
export interface Submission {
  readonly game: string;
  readonly name: string;
  /** The whole pack as JSON, without its credits. */
  readonly document: string;
  /** Of the document. */
  readonly digest: string;
  readonly outline: Outline;
  /** As the sender gave them. */
  readonly credits: readonly Credit[];
}

function submissionIn(bytes: Uint8Array): Submission {
  const { game, pack: sent } = parse(bodies.pack, documentIn(bytes));
  const format = PACK_FORMATS.find((each) => each.game === game);
  if (!format)
    throw unknownName(
      "game with packs",
      game,
      PACK_FORMATS.map((each) => each.game),
    );
  const { credits = [], ...pack } = format.read(sent);
  const missions = format.missionsOf(pack);
  const { goal, cover } = must(missions[0], "mission");
  const document = JSON.stringify(pack);
  const digest = createHash("sha256").update(document).digest("hex");
  return {
    game,
    name: pack.name,
    document,
    digest,
    outline: { missions: missions.length, goal, cover },
    credits,
  };
}

/** What the thread runs. An error loses its class on the way out, so a refusal is returned. */
export default function read(bytes: Uint8Array): Submission | Refusal {
  try {
    return submissionIn(bytes);
  } catch (error) {
    if (error instanceof Refused) return error.refusal;
    throw error;
  }
}
