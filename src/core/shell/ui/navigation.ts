// A screen asks for another by name, so that none need import one that leads back to it.

export type ScreenName =
  | 'title'
  | 'shelf'
  | 'box'
  | 'setup'
  | 'play'
  | 'pause'
  | 'results'
  | 'leaving'
  | 'cup'
  | 'podium'
  | 'challenges'
  | 'coach'
  | 'lessons';

interface Route {
  readonly name: ScreenName;
  readonly open: () => void;
}

const routes: Route[] = [];

/** Build time only. */
export function defineRoutes(openers: Readonly<Record<ScreenName, () => void>>): void {
  for (const [name, open] of Object.entries(openers)) routes.push({ name: name as ScreenName, open });
}

export function goTo(name: ScreenName): void {
  for (const route of routes) if (route.name === name) route.open();
}
