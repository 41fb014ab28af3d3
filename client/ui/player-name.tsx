import { splitMark } from "../../shared/names.ts";

/** A name in a flex row. Where room is short the name is cut, never the mark that tells it from another. */
export function PlayerName({ name }: { readonly name: string }) {
  const [typed, mark] = splitMark(name);
  return (
    <>
      <bdi>{typed}</bdi>
      {mark && <span> {mark}</span>}
    </>
  );
}
