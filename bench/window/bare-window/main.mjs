// The baseline: the least that an Electron app can do.
import { app, BrowserWindow } from 'electron';

void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1366, height: 768 }).loadFile('index.html'));
