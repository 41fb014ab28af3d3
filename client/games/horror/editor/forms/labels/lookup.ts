import { getOwn } from "../../../../../../shared/util/collections.ts";
import { wordsOf } from "../../draft/names.ts";
import type { Spec } from "../spec.ts";
import { CARD_LABELS } from "./cards.ts";
import { EFFECT_LABELS } from "./effects.ts";
import type { Label, Labels } from "./label.ts";
import { MISSION_LABELS } from "./mission.ts";
import { RULE_LABELS } from "./rules.ts";

const LABELS: Labels = { ...CARD_LABELS, ...EFFECT_LABELS, ...MISSION_LABELS, ...RULE_LABELS };

/** The most particular label: by the longest end of the trail, then by its two ends, and then by its last name. */
export function findLabel({ trail }: Pick<Spec, "trail">): Label | undefined {
  const keys = trail.map((_, start) => trail.slice(start).join("."));
  return keys
    .toSpliced(-1, 0, `${trail[0]}.${trail.at(-1)}`)
    .map((key) => getOwn(LABELS, key))
    .find(Boolean);
}

export function labelOf(spec: Pick<Spec, "trail">): Label {
  return findLabel(spec) ?? { name: wordsOf(spec.trail.at(-1) ?? "") };
}

/** One of a choice's words, as a menu says it. */
export function wordLabel(spec: Spec, word: string): string {
  return getOwn(labelOf(spec).words ?? {}, word) ?? wordsOf(word);
}
