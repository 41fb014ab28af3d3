import { Marked, Renderer } from "marked";
import type { Rulebook } from "../../board/game-view.ts";

/* Runs while the client is built, so that no Markdown parser is sent to a browser. */

/** As in "13. Turning (S)". */
const RULE_HEADING = /^(\d+)\. (.+) \(([SRH])\)$/;
const MARKS: Readonly<Record<string, string>> = { S: "Source", R: "Ruling", H: "House rule" };

const markdown = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      const inner = this.parser.parseInline(tokens);
      const [, number, title, mark] = RULE_HEADING.exec(inner) ?? [];
      if (!mark) return `<h${depth} id="${slug(text)}">${inner}</h${depth}>`;
      return `<h${depth} id="rule-${number}" class="rule">
        <a class="rule-number" href="#rule-${number}">${number}</a> ${title}
        <span class="rule-mark rule-mark-${mark}"><b>${mark}</b> ${MARKS[mark]}</span>
      </h${depth}>`;
    },
    table(token) {
      return `<div class="prose-table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    text(token) {
      const html = Renderer.prototype.text.call(this, token);
      // A token with children has had each of them linked already.
      return "tokens" in token && token.tokens
        ? html
        : html.replace(/\brule\s(\d+)/gi, '<a href="#rule-$1">$&</a>');
    },
  },
});

export function compileRulebook(source: string): Rulebook {
  return { html: markdown.parse(source, { async: false }) };
}

function slug(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
