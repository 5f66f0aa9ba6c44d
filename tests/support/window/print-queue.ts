import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmod, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, needsLinux } from './fixtures';

/** A real CUPS server on a socket of its own, with one stopped printer whose jobs stay in its spool. */
export async function startPrintQueue(printer: string) {
  needsLinux('it takes a private CUPS server, and xdotool for the dialog');
  const root = await mkdtemp(join(tmpdir(), 'campus-desk-cups-'));
  await chmod(root, 0o755);
  const [socket, spool] = [join(root, 'socket'), join(root, 'spool')];
  await mkdir(spool);
  const folders = ['ServerRoot', 'StateDir', 'CacheDir'].map((name) => `${name} ${root}`);
  const files = ['AccessLog', 'ErrorLog', 'PageLog', 'Printcap'].map(
    (name) => `${name} ${join(root, name)}`,
  );
  const anyone = '<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>';
  await writeFile(
    join(root, 'files.conf'),
    [...folders, ...files, `RequestRoot ${spool}`, ''].join('\n'),
  );
  await writeFile(join(root, 'cupsd.conf'), `Listen ${socket}\nBrowsing No\n${anyone}\n`);

  const cupsd = spawn(
    '/usr/sbin/cupsd',
    ['-f', '-c', join(root, 'cupsd.conf'), '-s', join(root, 'files.conf')],
    { stdio: 'ignore' },
  );
  const add = [
    '-h',
    socket,
    '-p',
    printer,
    '-v',
    'file:/dev/null',
    '-m',
    'drv:///sample.drv/generic.ppd',
  ];
  await expect(() => execFileSync('/usr/sbin/lpadmin', add, { stdio: 'pipe' })).toPass({
    timeout: 30_000,
  });
  execFileSync('/usr/sbin/cupsaccept', ['-h', socket, printer]);

  return {
    env: { CUPS_SERVER: socket },
    jobFiles: async () =>
      (await readdir(spool)).filter((name) => /^d\d+/.test(name)).map((name) => join(spool, name)),
    async stop() {
      await new Promise((resolve) => cupsd.once('close', resolve).kill());
      await rm(root, { recursive: true, force: true });
    },
  };
}

const printDialogId = () =>
  spawnSync('xdotool', ['search', '--onlyvisible', '--name', '^(Print|打印)$'], {
    encoding: 'utf8',
  }).stdout.trim();

/** Waits for the system's own print dialog, and presses Escape in it. */
export async function cancelPrintDialog() {
  await expect.poll(printDialogId).not.toBe('');
  execFileSync('xdotool', ['windowactivate', '--sync', printDialogId(), 'key', 'Escape']);
}
