/** Something that whoever runs the server can put right. It is printed as one sentence, with no stack. */
export class OperatorError extends Error {}

export function exitOnOperatorError(error: unknown): never {
  if (!(error instanceof OperatorError)) throw error;
  // Not through the console, which a server turns into its log.
  process.stderr.write(`${error.message}\n`);
  process.exit(1);
}
