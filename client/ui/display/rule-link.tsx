import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Refusal } from "../../../shared/engine/refusal.ts";

/** Opens the game's rulebook at a rule, without leaving the match. */
export const ShowRuleContext = createContext<((rule: number) => void) | undefined>(undefined);

export function RuleLink({
  rule,
  word = "rule",
}: {
  readonly rule: number;
  readonly word?: "rule" | "Rule";
}) {
  const showRule = useContext(ShowRuleContext);
  if (!showRule)
    return (
      <>
        {word} {rule}
      </>
    );
  return (
    <button type="button" class="link" onClick={() => showRule(rule)}>
      {word} {rule}
    </button>
  );
}

/** A refusal's sentence, with the rule that it names as a link. */
export function RefusalText({ refusal: { message, rule } }: { readonly refusal: Refusal }) {
  const mention = `rule ${rule}`;
  // The last mention, since a player's name may come earlier in the sentence.
  const at = message.lastIndexOf(mention);
  if (rule === undefined || at < 0) return <span>{message}</span>;
  return (
    <span>
      {message.slice(0, at)}
      <RuleLink rule={rule} />
      {message.slice(at + mention.length)}
    </span>
  );
}
