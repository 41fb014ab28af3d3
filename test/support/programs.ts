import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Debian keeps PostgreSQL's programs off the path, in a folder for each version. */
function inDebianPostgres(name) {
  const versions = existsSync("/usr/lib/postgresql") ? readdirSync("/usr/lib/postgresql") : [];
  return versions.map((version) => join("/usr/lib/postgresql", version, "bin", name)).findLast(existsSync);
}

const wholeChromium = process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome");

/** What some tests need from the machine. `found` is undefined when it is missing. */
export const PROGRAMS = {
  chromium: {
    // The shell is the same engine without the browser's own pages, which cost more than most tests do.
    found: process.env.CHROMIUM || (onPath("chromium-headless-shell") ?? wholeChromium),
    missing: "the browser tests: no Chromium is on PATH, and CHROMIUM does not name one",
  },
  wholeChromium: {
    found: wholeChromium,
    missing: "the browser's notifications: they need a whole Chromium, not its headless shell",
  },
  firefox: {
    found: onPath("firefox-esr", "firefox"),
    missing: "the Firefox tests: no firefox is on PATH",
  },
  geckodriver: {
    found: onPath("geckodriver"),
    missing: "the Firefox tests: no geckodriver is on PATH",
  },
  webkit: {
    found: onPath("WebKitWebDriver"),
    missing: "the WebKit tests: no WebKitWebDriver is on PATH",
  },
  xvfb: {
    found: onPath("Xvfb"),
    missing: "the Firefox and WebKit tests: no Xvfb is on PATH",
  },
  postgres: {
    found: inDebianPostgres("pg_ctl") ?? onPath("pg_ctl"),
    missing: "the PostgreSQL tests: no pg_ctl is on PATH",
  },
  pgbouncer: {
    found: onPath("pgbouncer") ?? ["/usr/sbin/pgbouncer"].find(existsSync),
    missing: "the PgBouncer tests: no pgbouncer is on PATH",
  },
  redis: {
    found: onPath("redis-server"),
    missing: "the cluster tests: no redis-server is on PATH",
  },
  nginx: {
    found: onPath("nginx") ?? ["/usr/sbin/nginx"].find(existsSync),
    missing: "the proxy tests: no nginx is on PATH",
  },
  compose: {
    // Docker's own plugin also runs by itself.
    found: ["/usr/libexec/docker/cli-plugins/docker-compose"].find(existsSync) ?? onPath("docker-compose"),
    missing: "the check of docker-compose.yml: no docker-compose is on PATH",
  },
};
