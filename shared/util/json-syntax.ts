import { excerpt } from "./text.ts";

/** Where a text stops being JSON, and why. Lines and columns count from 1. */
export interface SyntaxFault {
  readonly line: number;
  readonly column: number;
  /** A sentence without its full stop. */
  readonly reason: string;
}

const SPACE = /[ \t\r\n]*/y;
const LITERAL = /(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.])/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids just these within a string.
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const WORD = /[\w.+-]{1,50}|./suy;

class Stop extends Error {}

/** A recursive descent that builds nothing. It stops at the first fault, with `at` on it. */
class Scanner {
  at = 0;
  readonly #source: string;

  constructor(source: string) {
    this.#source = source;
  }

  document(maxDepth: number): void {
    this.#value(maxDepth);
    this.#skip(SPACE);
    if (this.at < this.#source.length) this.#expected("the end of the file");
  }

  #value(depthLeft: number): void {
    if (this.#takes('"')) this.#restOfString();
    else if (this.#takes("[")) this.#members("]", depthLeft, () => {});
    else if (this.#takes("{")) {
      const keys = new Set<string>();
      this.#members("}", depthLeft, () => this.#key(keys));
    } else if (!this.#skip(LITERAL)) this.#expected("a value");
  }

  #members(closer: string, depthLeft: number, beforeValue: () => void): void {
    if (depthLeft === 0) throw new Stop("This is nested too deep");
    if (this.#takes(closer)) return;
    do {
      this.#skip(SPACE);
      if (this.#source[this.at] === closer) throw new Stop(`A comma cannot come just before "${closer}"`);
      beforeValue();
      this.#value(depthLeft - 1);
    } while (this.#takes(","));
    if (!this.#takes(closer)) this.#expected(`a comma or "${closer}"`);
  }

  #key(seen: Set<string>): void {
    const start = this.at;
    if (!this.#takes('"')) this.#expected("a key in double quotes");
    this.#restOfString();
    const key: string = JSON.parse(this.#source.slice(start, this.at));
    if (seen.has(key)) {
      this.at = start;
      throw new Stop(`The key "${excerpt(key)}" comes twice in one object`);
    }
    seen.add(key);
    if (!this.#takes(":")) this.#expected("a colon");
  }

  #restOfString(): void {
    do this.#skip(PLAIN_RUN);
    while (this.#skip(ESCAPE));
    const next = this.#source[this.at];
    if (next === undefined) this.#expected("a closing quote");
    if (next === "\\") throw new Stop("A backslash in a text must be doubled");
    if (next !== '"') throw new Stop("A text lacks its closing quote, or holds a line break or a tab");
    this.at++;
  }

  #takes(mark: string): boolean {
    this.#skip(SPACE);
    if (this.#source[this.at] !== mark) return false;
    this.at++;
    return true;
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.#source)) return false;
    this.at = pattern.lastIndex;
    return true;
  }

  #expected(what: string): never {
    const start = this.at;
    if (!this.#skip(WORD)) throw new Stop(`The file is cut off where ${what} should come`);
    const found = this.#source.slice(start, this.at);
    this.at = start;
    if (found === "/") throw new Stop("JSON cannot hold comments");
    if (/\s/.test(found)) throw new Stop("JSON takes only plain spaces, and this is another kind");
    throw new Stop(`Here ${what} should come, not ${found === '"' ? "a quote" : `"${excerpt(found)}"`}`);
  }
}

/**
 * The first fault in a text that should be JSON. `JSON.parse` names no place in some engines, and of two equal keys
 * it silently keeps the last.
 */
export function syntaxFaultIn(source: string, maxDepth: number): SyntaxFault | undefined {
  const scanner = new Scanner(source);
  try {
    scanner.document(maxDepth);
    return undefined;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    const lines = source.slice(0, scanner.at).split(/\r\n?|\n/);
    return { line: lines.length, column: (lines.at(-1) ?? "").length + 1, reason: error.message };
  }
}
