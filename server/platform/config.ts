import { isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import { OperatorError } from "./errors.ts";
import { LOG_LEVELS } from "./log.ts";

/** Parses a setting or a flag. Its error message reads on from the setting's or the flag's name. */
export function wholeNumber(least: number, most: number) {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z.string().regex(/^\d+$/, rule).transform(Number).pipe(z.number().min(least, rule).max(most, rule));
}

/** The push services of Chrome (which uses the second outside its stable channel), Firefox, Safari and Edge. */
const PUSH_SERVICES =
  "fcm.googleapis.com,jmt17.google.com,*.push.services.mozilla.com,*.push.apple.com,*.notify.windows.com";
const PUSH_HOST = /^(https?:\/\/[\w.-]+(:\d+)?|(\*\.)?[\w-]+(\.[\w-]+)*)$/;
const HOST_AND_PORT = /^([\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i;
const LISTENER = /^(?:([\w.-]+):|\[([\da-f:]+)\]:)?(\d+)$/i;

const splitList = (text: string) => text.split(/[\s,]+/).filter(Boolean);

const listener = z
  .string()
  .regex(LISTENER, "must be a port, or a host and a port, such as 9464 or 0.0.0.0:9464")
  .transform((text) => {
    const [, name, ipv6, port] = LISTENER.exec(text) ?? [];
    return { host: name ?? ipv6 ?? "127.0.0.1", port: Number(port) };
  })
  .refine(({ port }) => port <= 65_535, "must have a port from 0 to 65535");

const listenAddress = z
  .string()
  .transform((text) => (text.toLowerCase() === "localhost" ? "127.0.0.1" : text.replace(/^\[(.*)\]$/, "$1")))
  .refine(
    (address) => isIP(address) !== 0 && !address.includes("%"),
    "must be one of this machine's IP addresses with no port, such as 127.0.0.1",
  );

const publicOrigin = z
  .url({ protocol: /^https?$/, error: "must be a URL, such as https://play.example.org" })
  .transform((text) => new URL(text))
  .refine(({ href, origin }) => href === `${origin}/`, "must have nothing but a scheme, a host and a port")
  .refine(
    ({ hostname }) => !["0.0.0.0", "[::]"].includes(hostname),
    "must be an address that players can open",
  )
  .transform(({ origin }) => origin);

export const settings = z.object({
  PORT: wholeNumber(0, 65_535).default(2567),
  HOLDOUT_LISTEN: listenAddress.optional(),
  HOLDOUT_PUBLIC_URL: publicOrigin.optional(),
  HOLDOUT_DATA: z.string().default("data"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "must start with postgres://")
    .optional(),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, "must start with redis:// or rediss://")
    .optional(),
  HOLDOUT_NODE_ADDRESS: z
    .string()
    .regex(HOST_AND_PORT, "must be a host and a port, such as 10.0.0.5:2567")
    .optional(),
  HOLDOUT_TRUST_PROXY: z.string().default("").transform(splitList),
  HOLDOUT_LIMIT_SCALE: wholeNumber(1, 1_000_000).default(1),
  HOLDOUT_PUSH_HOSTS: z
    .string()
    .toLowerCase()
    .default(PUSH_SERVICES)
    .transform(splitList)
    .pipe(z.array(z.string().regex(PUSH_HOST, "must list hosts, such as push.example.org or *.example.org"))),
  HOLDOUT_PUSH_CONTACT: z
    .string()
    .regex(/^(mailto:|https:\/\/)\S+$/, "must start with mailto: or https://")
    .optional(),
  HOLDOUT_BOT_PAUSE_MS: wholeNumber(0, 10_000).optional(),
  HOLDOUT_LOG_LEVEL: z
    .string()
    .toLowerCase()
    .default("info")
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`)),
  HOLDOUT_METRICS: listener.optional(),
  HOLDOUT_KEEP_DAYS: wholeNumber(1, 36_500).optional(),
});

/** Their values may hold a password, so they are never printed. Nor is any other URL with a user in it. */
const SECRET_SETTINGS = ["DATABASE_URL", "REDIS_URL"];

/** A folder for SQLite, or the URL of a PostgreSQL database. */
export type StoreLocation = { readonly folder: string } | { readonly url: string };

export interface ListenAddress {
  readonly host: string;
  readonly port: number;
}

export type Config = Readonly<ReturnType<typeof readConfig>>;

export function readConfig(env: NodeJS.ProcessEnv) {
  // An empty value counts as unset, as it does in a shell.
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const { data, error } = settings.safeParse(given);
  if (!data) {
    const [issue] = error.issues;
    const name = String(issue?.path[0]);
    const isSecret = SECRET_SETTINGS.includes(name) || /:\/\/.*@/.test(given[name] ?? "");
    throw new OperatorError(
      `${name} ${issue?.message}${isSecret ? "" : `, but it is ${JSON.stringify(given[name])}`}.`,
    );
  }
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new OperatorError(
      "REDIS_URL needs DATABASE_URL too: the nodes of a cluster share one PostgreSQL database.",
    );
  }
  const folder = resolve(data.HOLDOUT_DATA);
  const location = (data.DATABASE_URL ? { url: data.DATABASE_URL } : { folder }) as StoreLocation;
  return {
    /** 0 takes any free port. */
    port: data.PORT,
    /** The IP address to listen on, if not every one. */
    listenAddress: data.HOLDOUT_LISTEN,
    /** What shared links start with, if not the address that the page was opened by. */
    publicOrigin: data.HOLDOUT_PUBLIC_URL,
    location,
    /** The SQLite store's folder, even when PostgreSQL is in use. */
    folder,
    /** With it, this process is one node of a cluster. */
    redisUrl: data.REDIS_URL,
    /** Where the other nodes can reach this one. */
    nodeAddress: data.HOLDOUT_NODE_ADDRESS,
    /** The addresses and subnets whose forwarding headers count. */
    trustedProxies: data.HOLDOUT_TRUST_PROXY,
    /** Multiplies the limits that count by address or by the second. */
    limitScale: data.HOLDOUT_LIMIT_SCALE,
    pushHosts: data.HOLDOUT_PUSH_HOSTS,
    /** How a push service can reach the operator. */
    pushContact: data.HOLDOUT_PUSH_CONTACT,
    /** The shortest time that a bot takes to move. Without it, bots are paced by what the pages have shown. */
    botPauseMs: data.HOLDOUT_BOT_PAUSE_MS,
    logLevel: data.HOLDOUT_LOG_LEVEL,
    /** Where metrics are served, if at all. */
    metrics: data.HOLDOUT_METRICS,
    /** For how long a finished match is kept, if not for ever. */
    keepDays: data.HOLDOUT_KEEP_DAYS,
  };
}
