import { app, type Session } from 'electron';

/** No window navigates, opens another, embeds a webview or is granted a permission. */
export function lockDownWebContents(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });

  app.on('session-created', (session: Session) => {
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);
    // It would fetch dictionaries from outside, and has none for Chinese.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
}
