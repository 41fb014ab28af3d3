import type { HouseRule } from "../../../shared/engine/house-rules.ts";
import type { Rulebook } from "../../board/game-view.ts";

export interface Group {
  readonly rule: number;
  readonly title: string;
  readonly rules: readonly HouseRule[];
}

/** The rulebook's headings by rule, less their numbers and marks. */
export function ruleTitles({ html }: Rulebook): ReadonlyMap<number, string> {
  const headings = new DOMParser().parseFromString(html, "text/html").querySelectorAll('[id^="rule-"]');
  return new Map(
    [...headings].map((heading) => {
      for (const label of heading.querySelectorAll(".rule-number, .rule-mark")) label.remove();
      return [Number(heading.id.slice("rule-".length)), heading.textContent.trim()];
    }),
  );
}

/** By rule, with only those in which each word of the query begins a word. */
export function groupsOf(
  offered: readonly HouseRule[],
  titles: ReadonlyMap<number, string> | undefined,
  query: string,
): Group[] {
  const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsIn(query);
  const found = offered.filter(({ rule, label, unit = [] }) => {
    const words = wordsIn(`rule ${rule} ${titles?.get(rule) ?? ""} ${label} ${unit.join(" ")}`);
    return wanted.every((word) => words.some((each) => each.startsWith(word)));
  });
  return [...new Set(found.map(({ rule }) => rule))]
    .sort((a, b) => a - b)
    .map((rule) => ({
      rule,
      title: titles?.get(rule) ?? "",
      rules: found.filter((each) => each.rule === rule),
    }));
}
