import { REPLAY_FORMAT } from "../../../engine/replay/file.ts";
import { getOwn, isRecord } from "../../../util/collections.ts";
import { formatChoices } from "../../../util/text.ts";
import { mergedInto, type Pack, packHead } from "../content/pack.ts";
import { type Fault, fault, quoted } from "./fault.ts";
import { shapeFaults } from "./shape.ts";
import { sizeFault } from "./size.ts";

export type Bases = Readonly<Record<string, Pack>>;

const FORMAT = packHead.shape.format.value;
const VERSION = packHead.shape.version.value;

function kindFault(document: unknown): Fault | undefined {
  const { format, version } = isRecord(document) ? document : {};
  if (format === REPLAY_FORMAT) return fault("This is the replay of a match, not a pack");
  if (format !== FORMAT)
    return fault(`This is not a pack: a pack is a JSON object with "format": "${FORMAT}"`);
  return typeof version === "number" && version > VERSION
    ? fault(`This release of Holdout reads packs of version ${VERSION}, not ${version}`, "version")
    : undefined;
}

/** A document merged into its base, or else the one fault that makes it useless to read on. */
export function wholeOf(document: unknown, bases: Bases): { whole: unknown; fatal?: Fault | undefined } {
  const fatal = kindFault(document) ?? sizeFault(document) ?? shapeFaults(packHead, document)[0];
  if (fatal) return { whole: document, fatal };

  const { $schema: _schema, base, ...own } = document as Pack;
  if (base === undefined) return { whole: own };
  const under = getOwn(bases, base);
  if (!under) {
    const known = formatChoices(Object.keys(bases).map(quoted)) || "no other";
    return { whole: own, fatal: fault(`A pack can build on ${known}, and not on ${quoted(base)}`, "base") };
  }
  // Measured again, so that what is published can be read back.
  const whole = mergedInto(under, own);
  return { whole, fatal: sizeFault(whole) };
}
