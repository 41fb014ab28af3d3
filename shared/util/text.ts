export function pluralize(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

const AND = new Intl.ListFormat("en-GB");

/** "a, b and c". */
export function formatList(things: readonly string[]): string {
  return AND.format(things);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
