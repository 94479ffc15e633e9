// The view that the address names. Each view comes back scrolled as it was left.
import { signal } from '@preact/signals';

export const STEPS = ['texts', 'sort', 'check', 'export'] as const;
const ROUTES = ['try', ...STEPS, 'how'] as const;

export type Route = (typeof ROUTES)[number];

const inAddress = () => ROUTES.find((it) => `#${it}` === location.hash) ?? 'try';

export const route = signal<Route>(inAddress());
export const scrolled = new Map<Route, number>();

export const go = (to: Route) => void (location.hash = to);

history.scrollRestoration = 'manual';
addEventListener('hashchange', () => {
  scrolled.set(route.value, scrollY);
  route.value = inAddress();
});
