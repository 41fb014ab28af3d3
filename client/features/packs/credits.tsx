import type { Credit } from "../../../shared/engine/packs.ts";
import { packPath } from "../../../shared/protocol/packs.ts";

export function Credits({ credits }: { readonly credits: readonly Credit[] }) {
  if (credits.length === 0) return null;
  return (
    <ol class="pack-credits" aria-label="Credits">
      {credits.map(({ id, name, author }, index) => (
        <li key={index}>
          {index === 0 ? "Based on" : "which is based on"}{" "}
          <cite>
            <bdi>{id ? <a href={packPath(id)}>{name}</a> : name}</bdi>
          </cite>{" "}
          by <bdi>{author}</bdi>
        </li>
      ))}
    </ol>
  );
}
