export const MAX_NAME_LENGTH = 24;

// Controls, and the marks that would turn the text around a name the other way.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b\u2060\ufeff]/gu;
const VISIBLE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as it is kept: in any script, on one line, with single spaces. */
export function tidyName(typed: string): string {
  return typed.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim().normalize();
}

/** What is wrong with a tidied name, as a sentence without its full stop. */
export function nameFault(name: string, maxLength = MAX_NAME_LENGTH): string | undefined {
  if (!VISIBLE.test(name)) return "A name needs at least one visible character";
  if ([...name].length > maxLength) return `A name can have at most ${maxLength} characters`;
  return undefined;
}
