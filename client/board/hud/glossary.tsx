import type { ComponentChildren } from "preact";
import { Term } from "../../ui/display/term.tsx";

/** A glossary entry. */
export interface Definition<Content> {
  readonly rule: number;
  /** Takes the content, so that it can quote the match's own numbers. */
  meaning(content: Content): string;
}

interface GlossaryTermProps<Name, Content> {
  readonly table: { readonly content: Content };
  readonly term: Name;
  readonly children: ComponentChildren;
}

/** Builds a game's `GlossaryTerm` component, which shows a term's definition in a popover. */
export function glossaryTerm<Name extends string, Content>(
  terms: Readonly<Record<Name, Definition<Content>>>,
) {
  return function GlossaryTerm({ table, term, children }: GlossaryTermProps<Name, Content>) {
    const { rule, meaning } = terms[term];
    return (
      <Term meaning={meaning(table.content)} rule={rule}>
        {children}
      </Term>
    );
  };
}
