import { replaceOutsideQuotes } from "./fields.ts";

export interface Line {
  /** From 1, as an editor counts them. Markup can put several lines on one number. */
  readonly number: number;
  readonly text: string;
  /** Whether a blank line or a rule follows it. */
  readonly endsParagraph: boolean;
}

/** A break that markup makes inside a typed line. */
const BREAK = "\v";

const NAMES =
  "i|u|blockquote|color|colour|size|font|url|center|centre|left|right|align|indent|quote|code|pre|tt|spoiler|highlight|" +
  "h[1-6]|heading|hr|list|ul|ol|table|thead|tbody|td|th|strong|em|span|div|sub|sup";
const tag = (names: string) => new RegExp(`[[<]/?(?:${names})(?:[= ][^[\\]<>\\n]{0,200})?/?[\\]>]`);

const nothing = () => "";

/** Brings a row that a cell has spread over several lines on to the first of them. */
const joinRow = (row: string) => row.replaceAll("\n", " ") + row.replace(/[^\n]/g, "");

/** In order. None adds or takes away a newline, so that lines keep their numbers. */
const MARKUP = [
  replaceOutsideQuotes(/[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/u, nothing),
  // A terminal's colour codes.
  replaceOutsideQuotes(/(?!\s)\p{Cc}\[[\d;]{1,20}m/u, nothing),
  replaceOutsideQuotes(/&nbsp;|[^\S\t\n]/, () => " "),
  replaceOutsideQuotes(/(?<=^|[,;\t])"[^"\n]*\n[^"]{0,200}"(?=[,;\t]|$).*/, joinRow),
  // Excel's note of the delimiter, which the header shows just as well.
  replaceOutsideQuotes(/^sep=.?[,;\t ]*$/, nothing),
  replaceOutsideQuotes(/&amp;/, () => "&"),
  // What is struck out is not part of the list. Left unclosed, [S] and [B] are Sniper and Blitzer.
  replaceOutsideQuotes(/\[s\](?:(?!\[s\]).)*?\[\/s\]|~~[^~\s][^~\n]*~~/, nothing),
  replaceOutsideQuotes(/\[b\](?=(?:(?!\[b\])[\s\S])*?\[\/b\])|\[\/b\]|<\/?b>/, nothing),
  replaceOutsideQuotes(/\[img[^[\]\n]*\][^[\n]*\[\/img\]/, nothing),
  // A break in a table's cell does not end the row.
  replaceOutsideQuotes(/^ *\|.*|[[<]td\b.*/, (row) => row.replace(/[[<]br ?\/?[\]>]/gi, " ")),
  replaceOutsideQuotes(/[[<]\/t[dh][\]>]/, () => "\t"),
  replaceOutsideQuotes(tag("\\*|li|br|tr|p"), () => BREAK),
  replaceOutsideQuotes(tag(NAMES), nothing),
  replaceOutsideQuotes(/^ *(?:```|~~~)\w* *$|^(?: *>)+/, nothing),
  replaceOutsideQuotes(/\[[^[\]\n]*\]\(https?:[^()\s]*\)/, (link) => link.slice(1, link.indexOf("]"))),
  // An asterisk or underscore inside a word is no emphasis: "A*2", "Big_Tom".
  replaceOutsideQuotes(
    /(?<!\\)(?:`|\*(?!\d\b)|(?<![\p{L}\p{N}!] ?)\*|(?<![\p{L}\p{N}_])_{1,3}|_{1,3}(?![\p{L}\p{N}_]))/u,
    nothing,
  ),
  replaceOutsideQuotes(/\\[!#()*+\-.[\]_`~]/, (escaped) => escaped.slice(1)),
];

/** Matches a line with more than a horizontal rule, table borders or empty cells. */
const HAS_CONTENT = /[^\s\p{Pd}=_*~+|:;,.#"\u2500-\u257f]|^ *"(?!"[,;\t]|" *$)/u;

const normaliseNewlines = (typed: string) => typed.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, "\n");

/** What stands above a reply: "Bo wrote:", a chat's line with the time, and the post that is quoted. */
const QUOTED_POST =
  /^\s*(?:.{0,80}(?: wrote:| said:|\d:\d\d(?: ?[ap]m)?\]?) *\n\s*)?(?:[[<](?:block)?quote\b[\s\S]*\/(?:block)?quote[\]>]|(?:>.*\n\s*)*)/i;

/** A post without what it quotes at its top. Lines keep their numbers. */
export const replyIn = (typed: string): string =>
  normaliseNewlines(typed).replace(QUOTED_POST, (post) => post.replace(/[^\n]/g, ""));

/** The lines that say something, without their BBCode, Markdown or HTML. */
export function linesOf(typed: string): Line[] {
  const rows = MARKUP.reduce((text, strip) => strip(text), normaliseNewlines(typed)).split("\n");
  return rows.flatMap((row, index) =>
    row
      .split(BREAK)
      .filter((text) => HAS_CONTENT.test(text))
      .map((text) => ({ number: index + 1, text, endsParagraph: !HAS_CONTENT.test(rows[index + 1] ?? "") })),
  );
}
