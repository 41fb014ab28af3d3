import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** What some tests need from the machine. `found` is undefined when it is missing. */
export const PROGRAMS = {
  chromium: {
    found: process.env.CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
    missing: "the browser tests: no Chromium is on PATH, and CHROMIUM does not name one",
  },
};
