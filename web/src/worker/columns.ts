// Settles which column is used for what: by the user's picks, a model's memory, or a guess.
import type { AnyModel } from 'textlogit';
import { cellText, excerpt, guessColumns, recallColumns } from 'textlogit/table';
import type { Use, Work } from '../work/work.js';
import type { Sheet } from './sheet.js';

const PREVIEW_ROWS = 3;

export type Layout = ReturnType<typeof layOut>;

const onlyOne = (candidates: number[]) => (candidates.length === 1 ? candidates : []);

/** A pick follows its column's name. In the same file, where an encoding changes names, its place. */
function carryPicks({ picks, source }: Work, names: string[]) {
  const find = (old: number | undefined) => {
    if (!picks || old === undefined) return undefined;
    if (names[old] === picks.names[old]) return old;
    const namesake = names.indexOf(picks.names[old]!);
    if (namesake >= 0) return namesake;
    return picks.source === source.id && old < names.length ? old : undefined;
  };
  const moved = picks?.uses && new Map(picks.uses.map((use, old) => [find(old), use]));
  const uses = moved && names.map((_, column) => moved.get(column) ?? 'unused');
  return { text: find(picks?.text), label: find(picks?.label), uses };
}

export function layOut({ table, rows }: Sheet, work: Work, model: AnyModel | undefined) {
  const names = table.columns;
  const picked = carryPicks(work, names);
  const recalled = recallColumns(table, model);
  const guess = guessColumns(table, { text: picked.text });
  const [guessedText, ...moreText] =
    recalled?.text ?? (names.length === 1 ? [0] : onlyOne(guess.text));
  const text = picked.text ?? guessedText;
  const label = picked.label ?? onlyOne(guess.label.filter((column) => column !== text))[0];
  const uses = names.map(
    (_, column): Use => picked.uses?.[column] ?? (moreText.includes(column) ? 'text' : 'unused'),
  );

  const hasLabels = work.method === 'column';
  const others = [...names.keys()].filter((at) => at !== text && !(hasLabels && at === label));
  const usedAs = (use: Use) => others.filter((column) => uses[column] === use);
  const ownFeatures = hasLabels ? usedAs('feature').map((column) => ({ column })) : [];
  const isComplete = text !== undefined && (!hasLabels || (label !== undefined && label !== text));
  const missing = recalled ? [...recalled.missing.text, ...recalled.missing.features] : [];

  return {
    names,
    rows: rows.length,
    preview: rows
      .slice(0, PREVIEW_ROWS)
      .map(({ cells }) => cells.map((cell) => excerpt(cellText(cell), 120))),
    sheets: table.workbook?.sheets ?? [],
    sheet: table.workbook?.sheet,
    notices: [
      ...table.notices,
      ...(recalled?.notices ?? []),
      ...missing.map((name) => `The model reads the column “${name}”, which this file lacks.`),
    ],
    picked,
    text,
    label,
    uses,
    others,
    /** Undefined while a column is still to be chosen. */
    columns: isComplete
      ? {
          text: [text, ...usedAs('text')],
          features: recalled?.features ?? ownFeatures,
          label: hasLabels ? label : undefined,
          group: usedAs('group')[0],
        }
      : undefined,
  };
}
