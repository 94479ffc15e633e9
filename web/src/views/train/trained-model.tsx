import { useState } from 'preact/hooks';
import type { AnyModel } from 'textlogit';
import { Section } from '../../ui/layout.js';
import { Playground } from '../../ui/playground.js';
import { Table } from '../../ui/table.js';
import { Words } from '../../ui/words.js';
import type { Trained } from '../../worker/training.js';
import { CrossValidation } from './cross-validation.js';
import { Export } from './export.js';

export function TrainedModel({ trained, model }: { trained: Trained; model: AnyModel }) {
  const [text, setText] = useState(trained.firstText);
  return (
    <>
      <CrossValidation source={trained.source} />
      <Section title="Top words" note="The words and phrases that speak most for each label.">
        <Table
          title="Top words by label"
          rows={trained.topWords}
          columns={[
            { name: 'Label', cell: ({ label }) => label },
            { name: 'Words', kind: 'prose', cell: ({ words }) => <Words words={words} /> },
          ]}
        />
      </Section>
      <Section title="Try the model" note="Type something that it has not seen.">
        {trained.needsVector ? (
          <p>
            This model needs a vector of features with each text, so it cannot be tried by typing.
          </p>
        ) : (
          <Playground model={model} text={text} onText={setText} />
        )}
      </Section>
      <Export trained={trained} model={model} text={text} />
    </>
  );
}
