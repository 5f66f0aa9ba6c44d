import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, needsLinux } from './fixtures';
import { readPdf } from './pdf';

const A4_MM = 210;

/** The least that describes a printer, with paper of this width. */
function driverFor(widthMm: number) {
  const size = [widthMm, 297].map((mm) => Math.round((mm * 72) / 25.4)).join(' ');
  return `*PPD-Adobe: "4.3"
*OpenUI *PageSize: PickOne
*DefaultPageSize: Paper
*PageSize Paper: "<</PageSize[${size}]>>setpagedevice"
*CloseUI: *PageSize
*ImageableArea Paper: "0 0 ${size}"
*PaperDimension Paper: "${size}"
`;
}

/** A real CUPS server on a socket of its own, with one stopped printer whose jobs stay in its spool. */
export async function startPrintQueue(printer: string, paperMm = A4_MM) {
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
  const run = (tool: string, ...args: string[]) =>
    execFileSync(`/usr/sbin/${tool}`, ['-h', socket, ...args], { stdio: 'pipe' });
  function plugIn(widthMm = paperMm) {
    const driver = join(root, 'driver.ppd');
    writeFileSync(driver, driverFor(widthMm));
    run('lpadmin', '-p', printer, '-v', 'file:/dev/null', '-P', driver);
    run('cupsaccept', printer);
  }
  await expect(() => plugIn()).toPass({ timeout: 30_000 });
  const jobFiles = async () =>
    (await readdir(spool)).filter((name) => /^d\d+/.test(name)).map((name) => join(spool, name));

  return {
    env: { CUPS_SERVER: socket },
    jobFiles,
    /** What was printed, once there are just so many jobs. */
    async printed(count: number) {
      await expect.poll(jobFiles).toHaveLength(count);
      return (await jobFiles()).toSorted().map(readPdf);
    },
    plugIn,
    /** Its jobs go with it. */
    unplug: () => run('lpadmin', '-x', printer),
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
