import { readSettings, writeSettings, type Context, type Db } from '@server/platform';

const DEFAULTS: { absenceUsesLesson: boolean } = { absenceUsesLesson: true };

export async function absenceUsesLesson(db: Db): Promise<boolean> {
  return (await readSettings(db, DEFAULTS)).absenceUsesLesson;
}

export async function setAbsenceUsesLesson(context: Context, uses: boolean): Promise<void> {
  await writeSettings(context, DEFAULTS, { absenceUsesLesson: uses });
}
