// What people call their files, and their text and label columns.
import { fold } from '../cells.js';

export type Role = 'text' | 'label';

const words = (text: string): string[] => text.split(/\s+/);

const OWN_NAMES = { text: words('text texts'), label: words('label labels') };
const OTHER_NAMES = {
  text: words(`body comment comments content description document feedback message messages phrase
    query question review reviews sentence sms tweet tweets utterance
    anmerkung avis comentario comentarios comentário commentaire commentaires commento kommentar
    kommentare mensagem mensaje nachricht opmerking reseña tekst testo texte texto yorum
    комментарий отзыв текст 文本 评论 コメント テキスト 텍스트 النص`),
  label:
    words(`categories category choices class classification emotion intent polarity sentiment tag tags
    target topic
    categoria categoría catégorie classe etiqueta étiquette kategorie klasse категория метка 标签`),
};
const IDENTIFIERS = words('id idx index uuid');
/** Of columns that say who wrote a row, and when. */
const DETAILS = words('author date email name time timestamp user username');
/** Of columns that may have any role. */
const GENERAL =
  words(`answer answers antwort input note notes opinion rating reason remarks respuesta
  response responses réponse score subject suggestions summary thoughts title type verbatim`);
/** A longer phrase is a sentence, whatever its last word. */
const NAME_WORDS = 3;

/** How surely a name tells a role: "text"; "review" or "Review text"; "User review"; not at all. */
export const STRENGTH = { own: 3, usual: 2, ending: 1, none: 0 };

export function nameStrength(name: string, role: Role): number {
  if (OWN_NAMES[role].includes(fold(name))) return STRENGTH.own;
  if (OTHER_NAMES[role].includes(fold(name))) return STRENGTH.usual;
  const last = lastWord(name);
  if (OWN_NAMES[role].includes(last)) return STRENGTH.usual;
  return OTHER_NAMES[role].includes(last) ? STRENGTH.ending : STRENGTH.none;
}

export function isIdentifierName(name: string): boolean {
  return IDENTIFIERS.includes(lastWord(name));
}

export function isDetailName(name: string): boolean {
  return DETAILS.includes(lastWord(name));
}

export function isShortPhrase(cell: string): boolean {
  return words(cell.trim()).length <= NAME_WORDS && cell.length <= 40 && !/[.!。！]\s*$/.test(cell);
}

/** How surely a cell is the name of a column, of any role. */
export function headerStrength(cell: string): number {
  if (!isShortPhrase(cell)) return STRENGTH.none;
  const isKnown = isIdentifierName(cell) || isDetailName(cell) || GENERAL.includes(lastWord(cell));
  const strengths = [nameStrength(cell, 'text'), nameStrength(cell, 'label')];
  const strength = Math.max(...strengths, isKnown ? STRENGTH.ending : STRENGTH.none);
  // "Nice text" may be what someone wrote.
  return /\s/.test(cell.trim()) ? Math.min(strength, STRENGTH.ending) : strength;
}

/** Of "ticket_id", "ticketId" or "Ticket ID". */
function lastWord(name: string): string {
  const parts = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).split(/[\s_.:-]+/);
  return parts.filter(Boolean).pop() ?? '';
}

export function extensionOf(fileName = ''): string {
  return /\.(\w+)(\.gz)?$/.exec(fileName.toLowerCase())?.[1] ?? '';
}

export function isTableName(fileName?: string): boolean {
  return ['csv', 'tsv'].includes(extensionOf(fileName));
}

export function isDataName(fileName: string): boolean {
  return (
    isTableName(fileName) || /^(xls[xmb]?|ods|jsonl?|ndjson|ya?ml)$/.test(extensionOf(fileName))
  );
}
