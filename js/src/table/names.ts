// What people call their files, and their text and label columns.
import { fold } from './cells.js';

export type Role = 'text' | 'label';

const words = (text: string): string[] => text.split(/\s+/);

const OWN_NAMES = { text: words('text texts'), label: words('label labels') };
const OTHER_NAMES = {
  text: words(`body comment comments content description document feedback message messages phrase
    query question review reviews sentence sms tweet tweets utterance
    commentaire comentario kommentar mensaje nachricht tekst testo texte texto текст 文本`),
  label: words(`categories category class classification emotion intent polarity sentiment tag tags
    target topic
    categoria categoría catégorie classe etiqueta étiquette kategorie klasse категория метка 标签`),
};

/** How surely a name tells a role: "text", "review", "Review text", or not at all. */
export const STRENGTH = { own: 3, usual: 2, ending: 1, none: 0 };

export function nameStrength(name: string, role: Role): number {
  if (OWN_NAMES[role].includes(fold(name))) return STRENGTH.own;
  if (OTHER_NAMES[role].includes(fold(name))) return STRENGTH.usual;
  const last = lastWord(name);
  const isKnown = OWN_NAMES[role].includes(last) || OTHER_NAMES[role].includes(last);
  return isKnown ? STRENGTH.ending : STRENGTH.none;
}

export function isIdentifierName(name: string): boolean {
  return ['id', 'idx', 'index', 'uuid'].includes(lastWord(name));
}

/** Of "ticket_id", "ticketId" or "Ticket ID". */
function lastWord(name: string): string {
  const parts = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).split(/[\s_.-]+/);
  return parts.at(-1) ?? '';
}

export function extensionOf(fileName = ''): string {
  return /\.(\w+)(\.gz)?$/.exec(fileName.toLowerCase())?.[1] ?? '';
}

export function isTableName(fileName?: string): boolean {
  return ['csv', 'tsv'].includes(extensionOf(fileName));
}
