import { useCallback } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import type { Refusal } from "../../../shared/engine/refusal.ts";
import { type ParsedReplay, parseReplay } from "../../../shared/engine/replay/parse.ts";
import { playBack } from "../../../shared/engine/replay/playback.ts";
import { GAMES } from "../../../shared/games/registry.ts";
import { matchPath, parseCode } from "../../../shared/protocol/codes.ts";
import { refusalOf } from "../../net/http.ts";
import { fetchReplay } from "../../net/matches.ts";
import { Lazy } from "../../ui/page/lazy.tsx";
import { MatchNotFound, NoticePage } from "../../ui/page/notice.tsx";
import { Viewer } from "./viewer.tsx";

async function replayOf(code: string): Promise<ParsedReplay> {
  const read = parseReplay(await fetchReplay(code), GAMES);
  playBack(read.game, read.replay);
  return read;
}

/** The replay of a match that this server holds. */
export function ReplayPage() {
  const { params, query } = useRoute();
  const code = parseCode(params.code ?? "") ?? "";
  const load = useCallback(() => replayOf(code).catch(refusalOf), [code]);
  if (!code) return <MatchNotFound />;
  return (
    <Lazy load={load}>
      {(found) =>
        "replay" in found ? (
          <Viewer {...found} link={{ moment: Number.parseInt(query.at ?? "", 10) }} />
        ) : (
          <NoReplay code={code} refusal={found} />
        )
      }
    </Lazy>
  );
}

function NoReplay({ code, refusal }: { readonly code: string; readonly refusal: Refusal }) {
  if (refusal.code === "unknown-table") return <MatchNotFound />;
  return (
    <NoticePage pageTitle="No replay" title="No replay to show" retry>
      {refusal.message} <a href={matchPath(code)}>Go to the table</a>
    </NoticePage>
  );
}
