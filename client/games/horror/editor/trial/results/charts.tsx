import { times } from "../../../../../../shared/util/collections.ts";
import type { Counts, Range } from "./summary.ts";

interface RangesProps {
  /** Each range with its name. A row with no range is left out. */
  readonly rows: readonly (readonly [name: string, range: Range | undefined])[];
  /** The end of the scale, which starts at 0. */
  readonly most: number;
  readonly describe: (range: Range) => string;
}

/** Ranges on one scale, each with a mark at its middle. */
export function Ranges({ rows, most, describe }: RangesProps) {
  const share = (value: number) => `${(100 * value) / most}%`;
  return (
    <dl class="ranges">
      {rows.map(
        ([name, range]) =>
          range && (
            <div key={name}>
              <dt>{name}</dt>
              <dd class="range-track" aria-hidden="true">
                <span
                  class="range-span"
                  style={{ left: share(range.low), width: share(range.high - range.low) }}
                />
                {range.middle !== undefined && (
                  <span class="range-middle" style={{ left: share(range.middle) }} />
                )}
              </dd>
              <dd>{describe(range)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

const MAX_BARS = 16;

/** How often each of some sorted whole numbers came up. The text beside it gives the figures. */
export function Histogram({ values }: { readonly values: readonly number[] }) {
  const [least, most] = [values[0] ?? 0, values.at(-1) ?? 0];
  const step = Math.ceil((most - least + 1) / MAX_BARS);
  const bars = times(Math.floor((most - least) / step) + 1, (bar) => {
    const from = least + bar * step;
    return { from, count: values.filter((value) => value >= from && value < from + step).length };
  });
  const tallest = Math.max(...bars.map(({ count }) => count));
  return (
    <div class="histogram" aria-hidden="true">
      {bars.map(({ from, count }) => (
        <span key={from}>
          <span class="histogram-bar" style={{ "--share": count / tallest }} />
          {from}
        </span>
      ))}
    </div>
  );
}

interface CountTableProps {
  /** What a row is. */
  readonly heading: string;
  readonly counts: Counts;
  readonly previous: Counts | undefined;
  readonly nameOf?: (key: string) => string;
}

/** The commonest first, with a bar under each, beside the last run's counts. */
export function CountTable({ heading, counts, previous, nameOf = String }: CountTableProps) {
  const countOf = (key: string) => counts.get(key) ?? 0;
  const keys = [...new Set([...counts.keys(), ...(previous?.keys() ?? [])])].sort(
    (a, b) => countOf(b) - countOf(a) || nameOf(a).localeCompare(nameOf(b)),
  );
  if (keys.length === 0) return null;
  const most = Math.max(1, ...counts.values());
  return (
    <table class="count-table">
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">This run</th>
          {previous && <th scope="col">Last run</th>}
        </tr>
      </thead>
      <tbody>
        {keys.map((key) => (
          <tr key={key}>
            <th scope="row">
              {nameOf(key)}
              <span class="count-bar" style={{ width: `${(100 * countOf(key)) / most}%` }} />
            </th>
            <td>{countOf(key)}</td>
            {previous && <td class="soft">{previous.get(key) ?? 0}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
