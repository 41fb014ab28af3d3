import { splitMark } from "../../../shared/protocol/players.ts";
import "./player-name.css";

/** Truncates a long name, but never the suffix that tells it from a similar one. */
export function PlayerName({ name }: { readonly name: string }) {
  const [typed, mark] = splitMark(name);
  if (!mark) return <bdi>{name}</bdi>;
  return (
    <span class="marked-name">
      <bdi>{typed}</bdi> <span>{mark}</span>
    </span>
  );
}
