import type { Place } from 'textlogit/table';
import { percent } from '../../ui/format.js';
import { Section } from '../../ui/layout.js';
import { Table } from '../../ui/table.js';
import type { Validation } from '../../worker/validation.js';

const PLACES = { line: 'Line', row: 'Row', item: 'Item' };
const ID = { name: 'ID', cell: ({ id }: Place) => id };

export function Suspects({ suspects, unit }: Validation) {
  return (
    <Section
      title="Likely label errors"
      note="The rows whose labels the model believes least. Some are its own mistakes; mend the others and train again."
    >
      {suspects.length === 0 ? (
        <p>The model agrees with every label.</p>
      ) : (
        <Table
          title="Doubted rows"
          rows={suspects}
          limit={6}
          columns={[
            {
              name: PLACES[suspects.some(({ sheetRow }) => sheetRow) ? 'row' : unit],
              kind: 'number',
              cell: ({ sheetRow, position }) => sheetRow ?? position,
            },
            ...(suspects.some(({ id }) => id) ? [ID] : []),
            { name: 'Text', kind: 'prose', cell: ({ text }) => text },
            { name: 'Given', cell: ({ given }) => given || '(none)' },
            { name: 'Predicted', cell: ({ predicted }) => predicted || '(none)' },
            {
              name: 'Belief in given',
              kind: 'number',
              cell: ({ probability }) => percent(probability),
            },
          ]}
        />
      )}
    </Section>
  );
}
