import type { ComponentChildren } from "preact";
import { Term } from "../../ui/display/term.tsx";

/** What a word of a rulebook means. */
export interface Definition<Content> {
  readonly rule: number;
  /** With the match's own numbers. */
  meaning(content: Content): string;
}

interface GlossaryTermProps<Name, Content> {
  readonly table: { readonly content: Content };
  readonly term: Name;
  readonly children: ComponentChildren;
}

/** Makes a game's `GlossaryTerm`: one of these terms, which explains itself. */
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
