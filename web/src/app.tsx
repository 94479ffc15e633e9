import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type Route, route, scrolled } from './state/route.js';
import { Lazy } from './ui/lazy.js';
import { Pane } from './ui/pane.js';
import { TryView } from './views/try/view.js';

const TITLES: Record<Route, string> = {
  try: 'Try it',
  texts: 'Texts',
  sort: 'Sort',
  check: 'Check',
  export: 'Take away',
  how: 'How it works',
};

export function App() {
  const main = useRef<HTMLElement>(null);
  const current = route.value;
  const isWork = current !== 'try' && current !== 'how';
  const lastStep = useRef<Route>('sort');
  if (isWork) lastStep.current = current;

  useEffect(() => {
    const focus = () => main.current?.focus({ preventScroll: true });
    addEventListener('hashchange', focus);
    return () => removeEventListener('hashchange', focus);
  }, []);

  useLayoutEffect(() => {
    document.title = `${TITLES[current]} · textlogit`;
    scrollTo(0, scrolled.get(current) ?? 0);
  }, [current]);

  const link = (to: Route, name: string) => (
    <a href={`#${to}`} aria-current={to === current && 'page'}>
      {name}
    </a>
  );

  return (
    <>
      <header class="masthead">
        <a class="wordmark" href="#try">
          <img src="icon.svg" alt="" width={28} height={28} />
          <span>textlogit</span>
        </a>
        <nav aria-label="Views">
          {link('try', TITLES.try)}
          {link(lastStep.current, 'Sort your texts')}
          {link('how', TITLES.how)}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Pane shown={current === 'try'}>
          <TryView />
        </Pane>
        <Pane shown={isWork}>
          <Lazy load={() => import('./views/workbench.js')} />
        </Pane>
        <Pane shown={current === 'how'}>
          <Lazy load={() => import('./views/how/view.js')} />
        </Pane>
      </main>
      <footer>
        <p>Everything runs in this browser. Your text and your files are sent nowhere.</p>
        <p>Logistic regression in C++ and WebAssembly · MIT licence</p>
      </footer>
    </>
  );
}
