import { useState } from 'preact/hooks';
import { TICKETS } from '../../samples.js';
import { Intro, Section } from '../../ui/layout.js';
import { SourcePicker } from '../../ui/source-picker.js';
import type { Source } from '../../worker/source.js';
import type { ViewProps } from '../view-props.js';
import { Training } from './training.js';

export default function TrainView({ onTrained }: ViewProps) {
  const [source, setSource] = useState<Source>();
  return (
    <>
      <Intro title="Train your own classifier">
        Start from rows that someone has already sorted. See how far to trust the model, and which
        rows to mend, then take it with you as one small file.
      </Intro>
      <Section
        title="Add labelled rows"
        note="One column of text and one of labels, in any language. A few dozen rows for each label are enough to start."
      >
        <SourcePicker sample={TICKETS} labels="any" onSource={setSource} />
      </Section>
      <Training source={source} onTrained={onTrained} />
    </>
  );
}
