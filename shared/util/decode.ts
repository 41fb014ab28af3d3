import { analyse } from "chardet";

/** For text that is not Unicode. chardet cannot tell the 8-bit encodings apart in a few lines of names. */
const LEGACY_ENCODING = "windows-1252";

const LINE_FEED = 0x0a;

/** A file's text, without its byte order mark. Undefined if it is damaged UTF-8 or UTF-16, or is UTF-32. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // A line feed is added, or chardet would take a final "é" in Windows-1252 for UTF-8 that was cut short.
  const padded = new Uint8Array(bytes.length + 1).fill(LINE_FEED);
  padded.set(bytes);
  // The likeliest Unicode encoding, and not the likeliest of all: chardet puts Latin-1 above UTF-8 for English.
  const encoding = analyse(padded).find(({ name }) => name.startsWith("UTF-"))?.name ?? LEGACY_ENCODING;
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, and loses its dashes and bullets.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
