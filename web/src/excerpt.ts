/** The start of a text, short enough for a table cell or a menu. */
export const excerpt = (text: string, length = 240) =>
  text.length > length ? `${[...text.slice(0, length)].slice(0, -1).join('')}…` : text;
