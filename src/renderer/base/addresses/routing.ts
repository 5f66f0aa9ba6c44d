// From the server's menu and an address, the page to show. Pure, so that it is tested without a window.
import { GROUP_COMPONENT, HOME_PATH } from '@shared/platform';
import type { MenuEntry } from '@shared/admin';
import { paths } from './paths';

export interface Page {
  entry: MenuEntry;
  /** The entries above it, outermost first. */
  ancestors: MenuEntry[];
}

const notFound: MenuEntry = {
  id: 'notFound',
  path: paths.notFound,
  name: '404',
  component: 'NotFound',
  route: '1',
  meta: { title: '页面不存在', keepAlive: false, internalOrExternal: false },
};

function flatten(menu: MenuEntry[], ancestors: MenuEntry[]): Page[] {
  return menu.flatMap((entry) => [
    { entry, ancestors },
    ...flatten(entry.children ?? [], [...ancestors, entry]),
  ]);
}

export function pagesOf(menu: MenuEntry[]): Page[] {
  return flatten([...menu, notFound], []).filter(
    ({ entry }) => entry.route !== '0' && !entry.meta.url,
  );
}

/** False for an entry that is switched off, and for a group with no page left to open. */
export function leadsSomewhere({
  route,
  component,
  redirect,
  children = [],
  meta,
}: MenuEntry): boolean {
  if (meta.url) return true;
  if (route === '0') return false;
  const isShownPage = (child: MenuEntry): boolean =>
    !child.hidden && !child.meta.url && leadsSomewhere(child);
  return component !== GROUP_COMPONENT || Boolean(redirect) || children.some(isShownPage);
}

export function pageAt(pages: Page[], url: string): Page | undefined {
  const [path = ''] = url.split('?');
  return pages.find(({ entry }) => entry.path.toLowerCase() === path.toLowerCase());
}

/** Only a path of our own: the parameter comes from the address bar. */
export function afterLogin(search: string): string {
  const wanted = new URLSearchParams(search).get('redirect') ?? '';
  return /^\/(?![/\\]|user\b)/.test(wanted) ? wanted : HOME_PATH;
}

/** The one address of the page that `pathname` and `search` mean, so that it gets one tab. */
export function canonicalUrl(pages: Page[], pathname: string, search: string): string {
  const path = pathname.replace(/(?<=.)\/+$/, '');
  const query = new URLSearchParams(search);
  if (path === '/' || path === '/dashboard/workplace') return HOME_PATH;
  if (/^\/user\b/.test(path)) return afterLogin(search);

  const [, base = path, idInPath] =
    /^(\/(?:clazz|student|interestedStudent)\/detail)\/([^/]+)$/.exec(path) ?? [];
  const entry = pageAt(pages, base)?.entry;
  if (!entry) return paths.notFound;
  if (entry.redirect && entry.redirect !== entry.path) return entry.redirect;
  if (entry.component === GROUP_COMPONENT) {
    return entry.children?.find(({ path: own }) => pageAt(pages, own))?.path ?? paths.notFound;
  }
  if (entry.path === '/student/detail') return paths.student(idInPath ?? query.get('id') ?? '');
  if (entry.path === '/interestedStudent/detail')
    return paths.lead(idInPath ?? query.get('id') ?? '');
  if (entry.path === '/clazz/detail') {
    return paths.class(idInPath ?? query.get('clazzId') ?? query.get('classId') ?? '');
  }
  return entry.path + search;
}
