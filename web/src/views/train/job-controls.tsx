import { useRef, useState } from 'preact/hooks';

interface Props {
  action: string;
  running: { step: string; fraction: number } | false;
  /** Undefined while the job cannot start. */
  onStart: (() => void) | undefined;
  onCancel: () => void;
}

/** The button that starts a long job, its progress, and Cancel. */
export function JobControls({ action, running, onStart, onCancel }: Props) {
  const [cancelled, setCancelled] = useState(false);
  const startButton = useRef<HTMLButtonElement>(null);
  const start = () => {
    setCancelled(false);
    onStart?.();
  };
  const cancel = () => {
    setCancelled(true);
    onCancel();
    startButton.current?.focus();
  };
  return (
    <>
      <div class="row centred">
        <button ref={startButton} class="primary" disabled={!onStart} onClick={start}>
          {action}
        </button>
        {running && <button onClick={cancel}>Cancel</button>}
        <p class="waiting" role="status">
          {running ? `${running.step}…` : cancelled && 'Cancelled.'}
        </p>
      </div>
      {running && <progress aria-label={running.step} value={running.fraction} />}
    </>
  );
}
