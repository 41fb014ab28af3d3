import { splitMark } from "../../../shared/protocol/players.ts";
import "./player-name.css";

/** Where room is short the name is cut, never the mark that tells it from another. */
export function PlayerName({ name }: { readonly name: string }) {
  const [typed, mark] = splitMark(name);
  if (!mark) return <bdi>{name}</bdi>;
  return (
    <span class="marked-name">
      <bdi>{typed}</bdi> <span>{mark}</span>
    </span>
  );
}
