import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { must } from "../../../shared/util/collections.ts";
import { Term } from "../../ui/display/term.tsx";

/** A glossary entry. */
export interface Definition<Content> {
  readonly rule: number;
  /** Takes the content, so that it can quote the match's own numbers. */
  meaning(content: Content): string;
}

/** Builds a game's `GlossaryTerm`, which shows a definition in a popover, and the context that gives it the content. */
export function createGlossary<Name extends string, Content>(terms: Record<Name, Definition<Content>>) {
  const ContentContext = createContext<Content | undefined>(undefined);
  function GlossaryTerm({ term, children }: { readonly term: Name; readonly children: ComponentChildren }) {
    const { rule, meaning } = terms[term];
    return (
      <Term meaning={meaning(must(useContext(ContentContext), "content"))} rule={rule}>
        {children}
      </Term>
    );
  }
  return { ContentContext, GlossaryTerm };
}
