const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const READ_CHARACTERS = 200;

/** By most of the letters. `dir="auto"` goes by the first, which may be that of a brand or a handle. */
export function writingDirection(text: string): 'ltr' | 'rtl' {
  const letters = text.slice(0, READ_CHARACTERS).match(/\p{L}/gu) ?? [];
  return 2 * letters.filter((it) => RIGHT_TO_LEFT.test(it)).length > letters.length ? 'rtl' : 'ltr';
}
