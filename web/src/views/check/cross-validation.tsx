import { useEffect } from 'preact/hooks';
import type { MultiLabelReport, Report } from 'textlogit';
import { copyNotices } from 'textlogit/table';
import { currentKey, summary } from '../../state/bench.js';
import { cancelValidation, validate, validating, validation } from '../../state/validation.js';
import { percent, wholePercent } from '../../ui/format.js';
import { Figures, Notices, Section } from '../../ui/layout.js';
import { Problem } from '../../ui/outcome.js';
import { useShown } from '../../ui/pane.js';
import { Progress } from '../../ui/progress.js';
import { LabelFigures } from './label-figures.js';

const SURE = 0.8;

const isOnGuesses = (notice: string) => notice.startsWith('A model gave');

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

export function CrossValidation() {
  const { report, key, earlierAccuracy } = validation.value ?? {};
  const { fraction, error, isCancelled } = validating.value;
  const isShown = useShown();
  useEffect(() => {
    if (isShown && !report && fraction === undefined && !isCancelled) void validate();
  }, [isShown]);

  return (
    <Section
      title="How good is it?"
      note="Cross-validated: rows are judged by models that never saw them."
    >
      {fraction !== undefined ? (
        <Progress name="Testing on held-out rows" fraction={fraction} onCancel={cancelValidation} />
      ) : (
        key !== currentKey.value && (
          <div class="row centred">
            <button class="primary" onClick={() => void validate()}>
              {report ? 'Check again' : 'Check it'}
            </button>
            <p role="status">
              {isCancelled && 'Cancelled. '}
              {report && 'These figures are from before your latest change.'}
            </p>
          </div>
        )
      )}
      {error && <Problem>{error}</Problem>}
      {report && (
        <>
          {'microF1' in report ? (
            <MultiLabelFigures report={report} />
          ) : (
            <SingleLabelFigures report={report} />
          )}
          {earlierAccuracy !== undefined && (
            <p class="notes">
              The check before had {percent(earlierAccuracy)} of the rows right, and this one has{' '}
              {percent(report.accuracy)}. Correcting only the labels that the model doubts flatters
              the figure.
            </p>
          )}
          <Notices title="The labels" notices={summary.value?.notices.filter(isOnGuesses) ?? []} />
          <Notices title="Copies" notices={copyNotices(report)} />
          <LabelFigures report={report} />
        </>
      )}
    </Section>
  );
}
