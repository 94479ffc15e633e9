import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type AnyModel, load, type Progress } from 'textlogit';
import { LossCurve } from '../../charts/loss-curve.js';
import { duration, integer, kilobytes } from '../../ui/format.js';
import { Figures, Notices, Section } from '../../ui/layout.js';
import { Outcome } from '../../ui/outcome.js';
import { useAsync } from '../../ui/use-async.js';
import { inWorker } from '../../worker/client.js';
import type { Source } from '../../worker/source.js';
import { JobControls } from './job-controls.js';
import { TrainedModel } from './trained-model.js';

const PHASES: Record<Progress['phase'], string> = {
  reading: 'Reading the rows',
  tuning: 'Choosing the penalty',
  fitting: 'Fitting the weights',
  packing: 'Packing the model',
};
const START: Progress = { phase: 'reading', fraction: 0, loss: null };

interface Props {
  source: Source | undefined;
  onTrained: (model: File) => void;
}

export function Training({ source, onTrained }: Props) {
  // A new object for each press of the button.
  const [job, setJob] = useState<{ source: Source }>();
  const [progress, setProgress] = useState(START);
  const [passes, setPasses] = useState<Progress[]>([]);

  const training = useAsync(
    (signal) => {
      setProgress(START);
      setPasses([]);
      const onProgress = (latest: Progress) => {
        if (signal.aborted) return;
        setProgress(latest);
        // Reports repeat the loss until the next pass ends.
        setPasses((earlier) =>
          (earlier.at(-1) ?? START).loss === latest.loss ? earlier : [...earlier, latest],
        );
      };
      return (
        job &&
        inWorker(signal, async (jobs) => {
          const trained = await jobs.trainModel(job.source, proxy(onProgress));
          return {
            trained: { ...trained, source: job.source },
            model: await load<AnyModel>(trained.file),
          };
        })
      );
    },
    [job],
  );

  const result = training.pending ? undefined : training.value;
  useEffect(() => {
    if (result) onTrained(result.trained.file);
  }, [result]);
  const curve = useMemo(() => passes.length > 0 && <LossCurve passes={passes} />, [passes]);

  return (
    <>
      <Section
        title="Train"
        note="There is nothing to tune: it chooses its own penalty and calibrates its probabilities."
      >
        <JobControls
          action="Train the model"
          running={training.pending && { ...progress, step: PHASES[progress.phase] }}
          onStart={source && (() => setJob({ source }))}
          onCancel={() => setJob(undefined)}
        />
        <Outcome of={{ ...training, value: result }}>
          {({ trained, model }) => (
            <>
              {trained.source !== source && (
                <p class="notes" role="status">
                  The file or its columns have changed. What follows is still the earlier model.
                </p>
              )}
              <Figures
                figures={[
                  ['Rows', integer(trained.rows)],
                  ['Labels', integer(model.labels.length)],
                  ['Trained in', duration(trained.milliseconds)],
                  ['Model size', kilobytes(trained.file.size)],
                ]}
              />
              <Notices notices={trained.notices} />
            </>
          )}
        </Outcome>
        {curve}
        {curve && (
          <p class="hint">
            Dotted: trial fits on part of the rows, which choose the penalty. Solid: the final fit.
          </p>
        )}
      </Section>
      {result && <TrainedModel {...result} />}
    </>
  );
}
