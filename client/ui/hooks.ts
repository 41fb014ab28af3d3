import { useEffect, useMemo, useState } from "preact/hooks";
import type { Refusal } from "../../shared/engine/refusal.ts";
import { refusalOf } from "../net/http.ts";

export function useMediaQuery(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    const follow = () => setMatches(media.matches);
    follow();
    media.addEventListener("change", follow);
    return () => media.removeEventListener("change", follow);
  }, [media]);
  return matches;
}

/** Calls back whenever the element comes on screen, and at once if it is there. Returns the way to stop. */
export function onVisible(element: Element | null, run: () => void): () => void {
  const observer = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting)) run();
  });
  if (element) observer.observe(element);
  return () => observer.disconnect();
}

export interface RequestState<T> {
  readonly value?: T;
  readonly refusal?: Refusal;
}

/** Empty until the server has answered. It is asked again whenever `request` is a different function. */
export function useRequest<T>(request: () => Promise<T>): RequestState<T> {
  const [state, setState] = useState<RequestState<T> & { request?: typeof request }>({});
  useEffect(() => {
    let isCurrent = true;
    request().then(
      (value) => isCurrent && setState({ request, value }),
      (error) => isCurrent && setState({ request, refusal: refusalOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, [request]);
  return state.request === request ? state : {};
}
