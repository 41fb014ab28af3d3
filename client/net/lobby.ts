import { useEffect, useState } from "preact/hooks";
import type { Refusal } from "../../shared/engine/refusal.ts";
import type { LobbyQuery, LobbyView } from "../../shared/protocol/lobby.ts";
import { requireSameBuild } from "./build.ts";
import { refusalOf } from "./http.ts";

const RETRY_MS = 3000;

/** The lobby as the server last sent it. While the stream is down, it is kept and `isLost` is true. */
export function useLobby(query: LobbyQuery) {
  const [state, setState] = useState<{ view?: LobbyView; isLost?: boolean; refusal?: Refusal }>({});
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, String(value)]] : []));
  const search = new URLSearchParams(given).toString();

  useEffect(() => {
    let source: EventSource | undefined;
    let retry: ReturnType<typeof setTimeout> | undefined;

    function close() {
      clearTimeout(retry);
      source?.close();
    }

    // A browser keeps only six connections to a server, so a hidden tab must give its own back.
    function connect() {
      close();
      if (document.hidden) return;
      source = new EventSource(`/api/lobby?${search}`);
      source.onmessage = ({ data }: MessageEvent<string>) => setState({ view: JSON.parse(data) });
      source.addEventListener("refused", ({ data }: MessageEvent<string>) =>
        setState((state) => ({ ...state, refusal: JSON.parse(data) })),
      );
      // Left to itself, the browser gives up for good at a proxy's error page.
      source.onerror = () => {
        close();
        retry = setTimeout(() => {
          // A server that went away may come back as another build.
          requireSameBuild().catch(refusalOf);
          connect();
        }, RETRY_MS);
        setState((state) => ({ ...state, isLost: true }));
      };
    }

    connect();
    document.addEventListener("visibilitychange", connect);
    return () => {
      close();
      document.removeEventListener("visibilitychange", connect);
    };
  }, [search]);

  return state;
}
