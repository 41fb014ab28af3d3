/** Something that whoever runs the server can put right. It is printed as one sentence, with no stack. */
export class HostError extends Error {}

export function reportHostError(error: unknown): never {
  if (!(error instanceof HostError)) throw error;
  console.error(error.message);
  process.exit(1);
}
