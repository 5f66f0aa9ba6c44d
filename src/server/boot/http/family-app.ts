// The port that a school opens to the world. It is a server of its own, on which no staff call exists.
import staticFiles from '@fastify/static';
import { FAMILY_PATH, isForStaff, STUDY_PATH } from '@shared/platform';
import { setup } from '@shared/admin';
import { areas, serveRoute, type Runtime } from '@server/platform';
import { FAMILY_PORT_GREETING } from '@server/admin';
import { refuseOutsiders } from '../demo/confine';
import { answerNotFound, closeApp, createApp, mountBasics, type AppOptions } from './app';

const PAGES = [FAMILY_PATH, STUDY_PATH];

const isForFamilies = (path: string): boolean => PAGES.some((page) => path.startsWith(page));

const isTheirFile = (path: string): boolean =>
  !path.includes('..') && (isForFamilies(path) || path.startsWith('/assets/'));

/** It speaks plain HTTP to a tunnel on this computer, or to the proxy that the server trusts. */
export async function listenForFamilies(
  runtime: Runtime,
  { logTo, trustProxy, host, pagesDir }: AppOptions & { host?: string; pagesDir?: string },
  port: number,
): Promise<() => Promise<void>> {
  const app = createApp({ logTo, trustProxy: trustProxy ?? 'loopback' });
  if (runtime.installation.isDemo) refuseOutsiders(app);
  await mountBasics(app, runtime);
  for (const route of areas().flatMap(({ routes }) => routes)) {
    const { path, access } = route.endpoint;
    if (isForFamilies(path) && !isForStaff(access)) serveRoute(app, runtime, route);
  }
  app.get(setup.health.path, () => FAMILY_PORT_GREETING);
  app.get('/', (_request, reply) => reply.redirect(FAMILY_PATH));
  // As somebody might type it. The browser keeps the fragment.
  for (const page of PAGES) app.get(page.slice(0, -1), (_request, reply) => reply.redirect(page));
  if (pagesDir)
    await app.register(staticFiles, {
      root: pagesDir,
      preCompressed: true,
      allowedPath: isTheirFile,
    });
  app.setNotFoundHandler((_request, reply) => answerNotFound(reply));
  await app.listen({ host: (trustProxy && host) || '127.0.0.1', port });
  return () => closeApp(app);
}
