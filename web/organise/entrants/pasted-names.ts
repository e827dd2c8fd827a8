/** A bullet, or a number such as "12." or "12)", before a name in a pasted list. */
const LIST_MARK = /^(?:[-*•]|\d{1,5}[.)])\s+/;

/** One name a line. Cells pasted side by side, such as a first name and a surname, make one name. */
export function pastedNames(text: string): string[] {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim().replace(LIST_MARK, ''))
    .filter((name) => /[^\s\p{Cf}]/u.test(name));
}
