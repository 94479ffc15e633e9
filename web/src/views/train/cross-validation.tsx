import { proxy } from 'comlink';
import { useState } from 'preact/hooks';
import type { MultiLabelReport, Report } from 'textlogit';
import { copyNotices } from 'textlogit/table';
import { percent, wholePercent } from '../../ui/format.js';
import { Figures, Notices, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { useAsync } from '../../ui/use-async.js';
import { inWorker } from '../../worker/client.js';
import type { Source } from '../../worker/source.js';
import { Confusion } from './confusion.js';
import { JobControls } from './job-controls.js';
import { LabelFigures } from './label-figures.js';
import { Suspects } from './suspects.js';

const SURE = 0.8;

function Accuracy({ report }: { report: Report | MultiLabelReport }) {
  const [low, high] = report.accuracyInterval.map(percent);
  return (
    <>
      With 95% confidence, the share of rows that are right is between {low} and {high}. Always
      guessing the commonest label would score {percent(report.baselineAccuracy)}.
    </>
  );
}

function SingleLabelFigures({ report }: { report: Report }) {
  const sure = report.thresholds.find(({ threshold }) => threshold >= SURE);
  return (
    <>
      <Figures
        figures={[
          ['Accuracy', percent(report.accuracy)],
          ['Macro F1', percent(report.macroF1)],
          ['Calibration error', percent(report.calibrationError)],
        ]}
      />
      <p>
        <Accuracy report={report} />{' '}
        {sure?.accuracy != null &&
          `The model is at least ${wholePercent(sure.threshold)} sure of ${percent(sure.answered)} of the rows, and is right on ${percent(sure.accuracy)} of those.`}
      </p>
    </>
  );
}

function MultiLabelFigures({ report }: { report: MultiLabelReport }) {
  return (
    <>
      <Figures
        figures={[
          ['Top label right', percent(report.precisionAtOne)],
          ['All labels right', percent(report.accuracy)],
          ['Micro F1', percent(report.microF1)],
          ['Macro F1', percent(report.macroF1)],
        ]}
      />
      <p>
        <Accuracy report={report} />
      </p>
    </>
  );
}

export function CrossValidation({ source }: { source: Source }) {
  const [job, setJob] = useState<{ source: Source } | undefined>({ source });
  const [fraction, setFraction] = useState(0);
  const validation = useAsync(
    (signal) => {
      setFraction(0);
      return job && inWorker(signal, (jobs) => jobs.validate(job.source, proxy(setFraction)));
    },
    [job],
  );
  const { value } = validation;

  return (
    <>
      <Section
        title="How good is it?"
        note="Cross-validated: every row is judged by a model that never saw it."
      >
        {!value && (
          <JobControls
            action="Cross-validate"
            running={validation.pending && { step: 'Testing on held-out rows', fraction }}
            onStart={() => setJob({ source })}
            onCancel={() => setJob(undefined)}
          />
        )}
        <Outcome of={validation}>
          {({ report }) => (
            <>
              {'microF1' in report ? (
                <MultiLabelFigures report={report} />
              ) : (
                <SingleLabelFigures report={report} />
              )}
              <Notices title="Copies" notices={copyNotices(report)} />
              <LabelFigures report={report} />
            </>
          )}
        </Outcome>
      </Section>
      {value && <Confusion report={value.report} />}
      {value && <Suspects {...value} />}
    </>
  );
}
