import { useKey } from "../../../ui/input/keys.ts";
import { VERBS, type Verb } from "../controls/commands.ts";
import type { Controls } from "../controls/controls.ts";
import { VERB_NAMES } from "../controls/labels.ts";

export const VERB_KEYS: Record<Verb, string> = {
  deploy: "d",
  move: "v",
  attack: "a",
  order: "o",
  treat: "h",
  take: "r",
  give: "g",
  promote: "l",
  provoke: "x",
};

/** A player's keys. A verb's key only drafts it, and Enter then does it. */
export function Keys({ controls }: { readonly controls: Controls }) {
  useKey("n", "Take your next unit in hand", () => controls.selectNext());
  return (
    <>
      {VERBS.map((verb) => (
        <VerbKey key={verb} controls={controls} verb={verb} />
      ))}
    </>
  );
}

function VerbKey({ controls, verb }: { readonly controls: Controls; readonly verb: Verb }) {
  useKey(VERB_KEYS[verb], VERB_NAMES[verb], () => controls.begin(verb));
  return null;
}
