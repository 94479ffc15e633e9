// A file's rows, held in memory.
import { openTable, type Row, type Table } from 'textlogit/table';
import { counted } from '../ui/format.js';
import type { Work } from '../work/work.js';
import type { Pace } from './pace.js';

const BATCH_ROWS = 500;

export interface Sheet {
  table: Table;
  rows: Row[];
}

export async function readSheet({ source, reading }: Work, columnNames: string[], pace: Pace) {
  const table = await openTable(source.file, { ...reading, columnNames, unlabelled: true });
  const rows: Row[] = [];
  for await (const batch of table.batches) {
    for (const row of batch) rows.push(row);
    await pace.breathe({ name: `Reading the file: ${counted(rows.length, 'row')} so far` });
  }
  if (rows.length === 0) throw new Error('The file has no rows.');
  return { table, rows };
}

/** A table whose rows can be read once more, and whose notices start empty. */
export function replay({ table, rows }: Sheet, pace: Pace): Table {
  async function* batches() {
    for (let at = 0; at < rows.length; at += BATCH_ROWS) {
      yield rows.slice(at, at + BATCH_ROWS);
      await pace.breathe({
        name: `Reading ${counted(rows.length, 'row')}`,
        fraction: at / rows.length,
      });
    }
  }
  return { ...table, notices: [], batches: batches() };
}
