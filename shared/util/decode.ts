import { analyse } from "chardet";

/**
 * The encodings that are read, the hardest to match by accident first. chardet's own ranking is not used: it puts
 * Latin-1 above UTF-8 for English with few accents, and takes some short Windows-1252 texts for Baltic.
 */
const ENCODINGS = ["UTF-16LE", "UTF-16BE", "UTF-8", "windows-1252", "ISO-8859-1"];

const LINE_FEED = 0x0a;

/** A file's text, without its byte order mark. Undefined if it is not valid in any of `ENCODINGS`. */
export function decodeText(bytes: Uint8Array): string | undefined {
  // A line feed is added, or chardet would take a final "é" in Windows-1252 for UTF-8 that was cut short.
  const padded = new Uint8Array(bytes.length + 1).fill(LINE_FEED);
  padded.set(bytes);
  const candidates = analyse(padded);
  const encoding = ENCODINGS.find((each) => candidates.some(({ name }) => name === each));
  if (!encoding) return undefined;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    // Without `stream`, Node 20 decodes Windows-1252 as Latin-1, and loses its dashes and bullets.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
