import { app, type Session, type WebContents } from 'electron';

/** For a full-screen video, and to copy a picture. Nothing may read the clipboard. */
const GRANTED = ['fullscreen', 'clipboard-sanitized-write'];

const browsing = new WeakSet<WebContents>();

/** For a window that has no preload and a session of its own: it may follow links on the web. */
export function allowBrowsing(contents: WebContents): void {
  browsing.add(contents);
  contents.session.removeAllListeners('will-download');
  contents.session.on('will-download', (event) => event.preventDefault());
}

/** No other window navigates; none opens another, embeds a webview or is granted any other permission. */
export function lockDownWebContents(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      const isAllowed = browsing.has(contents) && /^https?:/.test(event.url);
      if (!isReload && !isAllowed) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });

  app.on('session-created', (session: Session) => {
    session.setPermissionRequestHandler((contents, permission, grant) =>
      grant(GRANTED.includes(permission) && !browsing.has(contents)),
    );
    session.setPermissionCheckHandler(() => false);
    // It would fetch dictionaries from outside, and has none for Chinese.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
}
