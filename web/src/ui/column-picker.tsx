import { useEffect, useState } from 'preact/hooks';
import { excerpt } from 'textlogit/table';
import type { Inspection, Source } from '../worker/source.js';
import { Notices } from './layout.js';
import { Select } from './select.js';
import { Table } from './table.js';
import { useMenu } from './use-menu.js';

const SEPARATORS = {
  One: undefined,
  'Several, split at ,': ',',
  'Several, split at ;': ';',
  'Several, split at |': '|',
  'Several, split at +': '+',
  'Several, split at #': '#',
  'Several, split at spaces': ' ',
};
/** What each of the other columns may be used as. The last two serve only for training. */
const USES = [
  'Not used',
  'More text',
  'A number or category',
  'Group: its rows are tested together',
];
const [UNUSED, TEXT, FEATURE, GROUP] = [0, 1, 2, 3];

export interface ColumnProps {
  /** How many labels a row may have. */
  labels: 'none' | 'one' | 'any';
  /** Called with undefined while the file or a column is missing. */
  onSource: (source: Source | undefined) => void;
}

const onlyOne = (candidates: number[]) => (candidates.length === 1 ? candidates : []);

function modelNotices({ recalled }: Inspection): string[] {
  const { text = [], features = [] } = recalled?.missing ?? {};
  return [
    ...(recalled?.notices ?? []),
    ...[...text, ...features].map(
      (name) => `The model reads the column “${name}”, which this file lacks.`,
    ),
  ];
}

export function ColumnPicker(props: ColumnProps & Inspection & { file: File }) {
  const { file, options, names, guess, recalled, rows, labels, onSource } = props;
  const [firstText, ...moreText] = recalled ? (recalled.text ?? []) : onlyOne(guess.text);
  const [text, setText] = useState(firstText);
  const [label, setLabel] = useState(labels === 'none' ? -1 : onlyOne(guess.label)[0]);
  const [uses, setUses] = useState(names.map((_, at) => (moreText.includes(at) ? TEXT : UNUSED)));
  const [labelSeparator, separatorMenu] = useMenu('Labels in a cell', SEPARATORS);
  const complete = text !== undefined && label !== undefined && text !== label;
  const others = [...names.keys()].filter((column) => column !== text && column !== label);

  useEffect(() => {
    const usedAs = (use: number) => others.filter((column) => uses[column] === use);
    const features = recalled?.features ?? usedAs(FEATURE).map((column) => ({ column }));
    if (complete) {
      const columns = { text: [text, ...usedAs(TEXT)], label, features, group: usedAs(GROUP)[0] };
      onSource({ file, options, columns, labelSeparator });
    }
    return () => onSource(undefined);
  }, [text, label, uses, labelSeparator]);

  // Only one column can be the group.
  const use = (column: number, chosen: number) =>
    setUses(
      uses.map((old, at) =>
        at === column ? chosen : old === GROUP && chosen === GROUP ? UNUSED : old,
      ),
    );

  return (
    <>
      <Table
        title="First rows of the file"
        rows={rows}
        columns={names.map((name, column) => ({
          name: excerpt(name, 60),
          kind: guess.text.includes(column) ? 'prose' : undefined,
          cell: (cells: string[]) => cells[column],
        }))}
      />
      <Notices title="How the file is read" notices={[...props.notices, ...modelNotices(props)]} />
      <div class="row">
        <Select name="Text column" options={names} chosen={text} onChoose={setText} />
        {labels !== 'none' && (
          <Select name="Label column" options={names} chosen={label} onChoose={setLabel} />
        )}
        {labels === 'any' && separatorMenu}
      </div>
      {!complete && (
        <p class="notes" role="status">
          Choose the column that holds the text
          {labels !== 'none' && ', and another that holds the labels'}.
        </p>
      )}
      {complete && others.length > 0 && (
        <details open={moreText.length > 0}>
          <summary>Other columns</summary>
          <div class="row">
            {others.map((column) => (
              <Select
                key={column}
                name={`Use “${excerpt(names[column]!, 40)}” as`}
                options={labels === 'any' ? USES : USES.slice(0, FEATURE)}
                chosen={uses[column]}
                onChoose={(chosen) => use(column, chosen)}
              />
            ))}
          </div>
        </details>
      )}
    </>
  );
}
