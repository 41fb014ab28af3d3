/** Something that whoever runs the server can put right. It is printed as one sentence, with no stack. */
export class HostError extends Error {}

export function reportHostError(error: unknown): never {
  if (!(error instanceof HostError)) throw error;
  // Not through the console, which a server turns into its log.
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}
