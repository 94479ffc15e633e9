import { useId } from 'preact/hooks';
import { isSentiment } from '../text/reading.js';
import { Menu } from '../ui/select.js';
import type { Query } from '../worker/query.js';
import type { Summary } from '../worker/sorting.js';

type Options<Value> = [string, Value][];

/** The model's labels by their confidence, and then those that people gave. */
const CERTAINTIES: Options<Pick<Query, 'by' | 'confidence'>> = [
  ['Any', {}],
  ['Below 50%', { confidence: [0, 0.5] }],
  ['Below 80%', { confidence: [0, 0.8] }],
  ['80% or more', { confidence: [0.8, Infinity] }],
  ['Labelled by the model', { by: 'model' }],
  ['Labelled by you', { by: 'you' }],
  ['Labelled in the file', { by: 'file' }],
];
const ORDERS: Options<Query['order']> = [
  ['Least sure first', 'unsure'],
  ['Surest first', 'sure'],
  ['By label', 'label'],
  ['By text', 'text'],
];
const SENTIMENT_ORDERS: Options<Query['order']> = [
  ['Most negative first', 'negative'],
  ['Most positive first', 'positive'],
];

interface Props {
  summary: Summary;
  query: Query;
  onQuery: (query: Query) => void;
}

export function Filters({ summary: { labels, unlabelled }, query, onQuery }: Props) {
  const searchId = useId();
  const refine = (change: Query) => onQuery({ ...query, ...change });
  const certainty = CERTAINTIES.find(
    ([, { by, confidence }]) => by === query.by && confidence === query.confidence,
  );
  const labelOptions: Options<Query['label']> = labels.map((label) => [label, label]);
  if (unlabelled > 0 || query.label === null) labelOptions.push(['No label', null]);
  return (
    <div class="filters">
      <div class="field">
        <label for={searchId}>Search</label>
        <input
          id={searchId}
          type="search"
          dir="auto"
          spellcheck={false}
          value={query.search ?? ''}
          onInput={({ currentTarget }) => refine({ search: currentTarget.value })}
        />
      </div>
      <Menu
        name="Show label"
        options={[['All', undefined], ...labelOptions]}
        value={query.label}
        onChoose={(label) => refine({ label })}
      />
      <Menu
        name="Confidence"
        options={CERTAINTIES}
        value={certainty?.[1] ?? {}}
        onChoose={({ by, confidence }) => refine({ by, confidence })}
      />
      <Menu
        name="Order"
        options={[
          ['As listed', undefined],
          ...(isSentiment(labels) ? SENTIMENT_ORDERS : []),
          ...ORDERS,
        ]}
        value={query.order}
        onChoose={(order) => refine({ order })}
      />
    </div>
  );
}
