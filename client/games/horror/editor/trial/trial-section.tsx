import { useDraft } from "../draft/context.ts";

export function TrialSection({ mission }: { readonly mission: string }) {
  return <h2>{useDraft().pack.value.missions[mission]?.name}</h2>;
}
