/** What someone might type, and what is kept of it. Each is short enough for a name. */
export const HOSTILE = [
  { kind: "HTML", typed: "<img src=x onerror=f()>" },
  { kind: "quotes", typed: `"'><b>&amp; $& \\ ';--` },
  { kind: "right-to-left marks", typed: "\u202eAnn\u200f \u2067שלום\u0000", kept: "Ann שלום" },
  { kind: "emoji", typed: "👩‍👩‍👧 🏳️‍🌈 🎲" },
].map((text) => ({ kept: text.typed, ...text }));

export const ENDLESS = "x".repeat(10_000);
