import { useDraft } from "../draft/context.ts";

export function TilesSection() {
  return <h2>{useDraft().pack.value.name}</h2>;
}
