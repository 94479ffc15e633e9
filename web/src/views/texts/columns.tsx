import { excerpt } from 'textlogit/table';
import { batch } from '@preact/signals';
import { summary } from '../../state/bench.js';
import { choose, results, work } from '../../state/session.js';
import { counted } from '../../ui/format.js';
import { Notices } from '../../ui/layout.js';
import { Menu, Select } from '../../ui/select.js';
import { Table } from '../../ui/table.js';
import { switchColumn } from '../../work/lessons.js';
import type { Picks, Use } from '../../work/work.js';
import type { Layout } from '../../worker/columns.js';

const SEPARATORS = Object.entries({
  One: undefined,
  'Several, split at ,': ',',
  'Several, split at ;': ';',
  'Several, split at |': '|',
  'Several, split at +': '+',
  'Several, split at #': '#',
  'Several, split at spaces': ' ',
});
const BLANKS = Object.entries({ 'No label applies': undefined, 'Is yet to be labelled': true });
/** The last two serve only beside a column of labels. */
const USES: [string, Use][] = [
  ['Not used', 'unused'],
  ['More text', 'text'],
  ['A number or category', 'feature'],
  ['Group: its rows are tested together', 'group'],
];

/** The layout comes from a worker, and may not know of the latest picks yet. */
function picksFor({ names, picked }: Layout): Partial<Picks> {
  const { picks, source } = work.value!;
  const areForThese =
    picks?.source === source.id && JSON.stringify(picks.names) === JSON.stringify(names);
  return (areForThese ? picks : picked) ?? {};
}

function pick(layout: Layout, change: Partial<Picks>) {
  choose({
    picks: { ...picksFor(layout), ...change, source: work.value!.source.id, names: layout.names },
  });
}

export function TextColumns({ layout }: { layout: Layout }) {
  const { names, preview, rows, sheets, text, uses, others } = layout;
  const { method, reading } = work.value!;
  // Only one column can be the group.
  const use = (column: number, chosen: Use) =>
    pick(layout, {
      uses: (picksFor(layout).uses ?? uses).map((old, at) =>
        at === column ? chosen : old === 'group' && chosen === 'group' ? 'unused' : old,
      ),
    });

  return (
    <>
      <Table
        title="First rows of the file"
        rows={preview}
        columns={names.map((name, column) => ({
          name: excerpt(name, 60),
          kind: column === text ? 'prose' : undefined,
          cell: (cells: string[]) => cells[column],
        }))}
      />
      <p class="hint">
        The file has {counted(rows, 'row')}. All are in the table under <a href="#sort">Sort</a>.
      </p>
      <Notices title="How the file is read" notices={layout.notices} />
      <div class="row">
        {sheets.length > 1 && (
          <Select
            name="Sheet"
            options={sheets}
            chosen={sheets.indexOf(layout.sheet!)}
            onChoose={(at) =>
              choose({ reading: { ...reading, sheet: sheets[at] }, picks: undefined })
            }
          />
        )}
        <Select
          name="Text column"
          options={names}
          chosen={text}
          onChoose={(text) => pick(layout, { text })}
        />
      </div>
      {text === undefined && (
        <p class="notes" role="status">
          Choose the column that holds the text.
        </p>
      )}
      {text !== undefined && others.length > 0 && (
        <details open={uses.some((it) => it !== 'unused') || undefined}>
          <summary>Other columns</summary>
          <div class="row">
            {others.map((column) => (
              <Menu
                key={column}
                name={`Use “${excerpt(names[column]!, 40)}” as`}
                options={method === 'column' ? USES : USES.slice(0, 2)}
                value={uses[column]!}
                onChoose={(chosen) => use(column, chosen)}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}

export function LabelColumn({ layout }: { layout: Layout }) {
  const { names, label, text } = layout;
  // Another column is another task: neither the answers nor the figures carry over.
  const chooseLabel = (chosen: number) =>
    batch(() => {
      const old = picksFor(layout).label ?? label;
      pick(layout, { label: chosen });
      if (old === undefined || old === chosen) return;
      choose({ method: 'column', lessons: switchColumn(work.value!, names[old]!, names[chosen]!) });
      results.value = { ...results.value, validation: undefined };
    });

  return (
    <>
      <div class="row">
        <Select name="Label column" options={names} chosen={label} onChoose={chooseLabel} />
        <Menu
          name="Labels in a cell"
          options={SEPARATORS}
          value={work.value!.labelSeparator}
          onChoose={(labelSeparator) => choose({ labelSeparator })}
        />
        {summary.value?.multiLabel && (
          <Menu
            name="A blank cell"
            options={BLANKS}
            value={work.value!.blankIsUnlabelled}
            onChoose={(blankIsUnlabelled) => choose({ blankIsUnlabelled })}
          />
        )}
      </div>
      {(label === undefined || label === text) && (
        <p class="notes" role="status">
          Choose the column that holds the labels. It cannot be that of the text.
        </p>
      )}
    </>
  );
}
