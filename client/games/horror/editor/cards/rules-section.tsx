import { useDraft } from "../draft/context.ts";

export function RulesSection() {
  return <h2>{useDraft().pack.value.name}</h2>;
}
