import { type ComponentChildren, createContext } from 'preact';
import { useContext, useRef } from 'preact/hooks';

const Shown = createContext(true);

export const useShown = () => useContext(Shown);

/** Is built when it is first shown, and from then on only hidden, so that it stays as it was left. */
export function Pane({ shown, children }: { shown: boolean; children: ComponentChildren }) {
  const isShown = useShown() && shown;
  const wasShown = useRef(false);
  if (!(wasShown.current ||= isShown)) return null;
  return (
    <div class="view" hidden={!shown}>
      <Shown.Provider value={isShown}>{children}</Shown.Provider>
    </div>
  );
}
