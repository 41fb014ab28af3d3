import type { ComponentChildren } from "preact";
import { Term } from "../../ui/display/term.tsx";

/** What a word of a rulebook means. */
export interface Definition<Content> {
  readonly rule: number;
  /** With the match's own numbers. */
  meaning(content: Content): string;
}

interface WordProps<Name, Content> {
  readonly table: { readonly content: Content };
  readonly term: Name;
  readonly children: ComponentChildren;
}

/** Makes a game's `Word`: one of these terms, which explains itself. */
export function wordFrom<Name extends string, Content>(terms: Readonly<Record<Name, Definition<Content>>>) {
  return function Word({ table, term, children }: WordProps<Name, Content>) {
    const { rule, meaning } = terms[term];
    return (
      <Term meaning={meaning(table.content)} rule={rule}>
        {children}
      </Term>
    );
  };
}
