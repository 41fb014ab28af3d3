/** Matches with a free seat, and those that can be watched. */
export const LISTS = ["open", "playing"] as const;
export type ListName = (typeof LISTS)[number];

export const PACES = ["live", "daily"] as const;
export type Pace = (typeof PACES)[number];

export const LOBBY_PAGE = 6;

export interface LobbyFilters {
  readonly game?: string;
  readonly pace?: Pace;
}

/** The query of `GET /api/lobby`: the filters, and which page of each list, from 0. */
export type LobbyQuery = LobbyFilters & Readonly<Record<ListName, number>>;

/** What the lobby shows of a public match. */
export interface Listing {
  readonly code: string;
  readonly game: string;
  /** In seat order. */
  readonly players: readonly string[];
  readonly capacity: number;
  readonly pace: Pace;
  /** Only on a turn clock. */
  readonly turnSeconds?: number;
  readonly rated: boolean;
  /** The name of the players' pack that it plays. */
  readonly pack?: string | undefined;
  /** Only where the host has changed a rule. */
  readonly hasHouseRules?: true;
}

export interface ListPage {
  /** The newest first. */
  readonly listings: readonly Listing[];
  /** The page that was asked for, or the last if there are fewer. */
  readonly page: number;
  /** How many pass the filters, on all pages. */
  readonly total: number;
}

export type LobbyView = Readonly<Record<ListName, ListPage>>;
