import type { ComponentType } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Outcome } from './ui/outcome.js';
import { useAsync } from './ui/use-async.js';
import type { ViewProps } from './views/view-props.js';

interface View {
  hash: string;
  title: string;
  load: () => Promise<{ default: ComponentType<ViewProps> }>;
}

const VIEWS: [View, ...View[]] = [
  { hash: '#try', title: 'Try it', load: () => import('./views/try/view.js') },
  { hash: '#label', title: 'Label a file', load: () => import('./views/label/view.js') },
  { hash: '#train', title: 'Train', load: () => import('./views/train/view.js') },
  { hash: '#how', title: 'How it works', load: () => import('./views/how/view.js') },
];

const viewInAddress = () => VIEWS.find((view) => view.hash === location.hash) ?? VIEWS[0];

function LazyView({ view, ...props }: ViewProps & { view: View }) {
  const module = useAsync(view.load, []);
  return (
    <Outcome of={module} waiting="Loading…">
      {({ default: Content }) => <Content {...props} />}
    </Outcome>
  );
}

export function App() {
  // A visited view stays mounted, so that its file and its training survive a look at another.
  const [visited, setVisited] = useState(() => [viewInAddress()]);
  const [trained, setTrained] = useState<File>();
  const main = useRef<HTMLElement>(null);
  const current = visited[0] ?? VIEWS[0];

  useEffect(() => {
    const follow = () => {
      setVisited((views) => [...new Set([viewInAddress(), ...views])]);
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    document.title = `${current.title} · textlogit`;
  }, [current]);

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#try">
          <img src="icon.svg" alt="" width={28} height={28} />
          textlogit
        </a>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <a key={view.hash} href={view.hash} aria-current={view === current && 'page'}>
              {view.title}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {VIEWS.filter((view) => visited.includes(view)).map((view) => (
          <div key={view.hash} class="view" hidden={view !== current}>
            <LazyView view={view} trained={trained} onTrained={setTrained} />
          </div>
        ))}
      </main>
      <footer>
        <p>Everything runs in this tab. Your text and your files are sent nowhere.</p>
        <p>Logistic regression in C++ and WebAssembly · MIT licence</p>
      </footer>
    </>
  );
}
