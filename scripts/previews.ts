import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PREVIEW_SIZE, previewPath } from "../server/http/previews.ts";
import { GAMES } from "../shared/games/registry.ts";

// Draws the pictures of link previews from the covers. Run it when a cover changes or a game is added.

const fileAt = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const inlined = (type: string, path: string) => `data:${type};base64,${readFileSync(fileAt(path), "base64")}`;

const FONT = "node_modules/@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2";
const STYLE = `
  ${readFileSync(fileAt("client/styles/tokens.css"), "utf8")}
  @font-face { font-family: "Barlow Condensed"; src: url(${inlined("font/woff2", FONT)}) }
  body { display: flex; align-items: center; gap: 64px; height: 100vh; margin: 0; color: var(--ink);
    background: var(--lamplight), var(--background); font: 44px var(--font-display); text-transform: uppercase }
  img { height: 100%; box-shadow: 0 0 80px black }
  h1 { margin: 0 0 28px; font: inherit; font-size: 124px; line-height: 0.92 }
  p { margin: 0; color: var(--accent); letter-spacing: 0.14em }`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: PREVIEW_SIZE });
for (const { id, title } of GAMES) {
  const cover = inlined("image/svg+xml", `client/${id}/cover.svg`);
  await page.setContent(
    `<!doctype html><style>${STYLE}</style><img src="${cover}"><div><h1>${title}</h1><p>Play it on Holdout</p></div>`,
  );
  await page.screenshot({ path: fileAt(`client/public${previewPath(id)}`), quality: 85 });
}
await browser.close();
