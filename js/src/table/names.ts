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

/** 3 for the role's own name, 2 for a usual one, 1 for one such as "Review text", otherwise 0. */
export function nameStrength(name: string, role: Role): number {
  if (OWN_NAMES[role].includes(fold(name))) return 3;
  if (OTHER_NAMES[role].includes(fold(name))) return 2;
  const last = lastWord(name);
  return OWN_NAMES[role].includes(last) || OTHER_NAMES[role].includes(last) ? 1 : 0;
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
