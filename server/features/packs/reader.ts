import { Piscina } from "piscina";
import { type Refusal, Refused, refuse } from "../../../shared/engine/refusal.ts";
import { PACK_THREAD } from "../../platform/paths.ts";
import { MINUTE_MS, SECOND_MS } from "../../platform/time/spans.ts";
import type { Submission } from "./reader-thread.ts";

const MAX_WAITING = 16;
/** The limits on a pack keep it far below these two, which only guard against a fault in the checks. */
const TIMEOUT_MS = 30 * SECOND_MS;
const HEAP_MEGABYTES = 256;

const BUSY = refuse("too-many", "The server is checking many packs just now. Try again in a moment");

/** Parses and checks strangers' packs on a thread of its own, so that neither a room nor a bot waits for one. */
export class PackReader {
  readonly #thread = new Piscina({
    ...PACK_THREAD,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5 * MINUTE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });

  /** Takes the body of a request to publish. Throws `Refused`. */
  async read(body: Uint8Array): Promise<Submission> {
    if (this.#thread.queueSize >= MAX_WAITING) throw new Refused(BUSY);
    const answer: Submission | Refusal = await this.#thread.run(body, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if ("code" in answer) throw new Refused(answer);
    return answer;
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
