// The two largest tables: attendance of 60 students at 100 lessons, and a page of 10,000 rows.
import { addDays, dateOf, OrgCategory } from '@shared/platform';
import {
  Chance,
  insertRecords,
  insertRows,
  openSqlite,
  sqliteFileIn,
  type Writer,
} from '@server/platform';
import type { Desk } from '../../tests/support/window/desk';
import { expect } from '../../tests/support/window/fixtures';
import { median, percentile, report } from '../harness.mjs';
import { clickToPaint, closeShownTab, IS_QUICK, sitDown, SIZE, test } from './launching';
import '@server/boot/areas';

const [STUDENTS, LESSONS, ROWS] = IS_QUICK ? [20, 20, 200] : [60, 100, 10_000];
const [OPENINGS, WHEEL_TURNS] = IS_QUICK ? [1, 4] : [5, 120];
const MARKS = [...Array<'present'>(17).fill('present'), 'late', 'leave', 'absent'] as const;
const FIRST_DAY = addDays(dateOf(Date.now()), -LESSONS);
const TABLE_ROW = 'section.page:not([hidden]) [role=tabpanel][aria-hidden=false] [data-row-key]';

const times = <T>(length: number, make: (at: number) => T) =>
  Array.from({ length }, (_unused, at) => make(at));

/** Writes straight to the database, since lessons cannot be put in the past. Gives the record's id. */
async function seed(dataDir: string, add: (writer: Writer) => Promise<string>) {
  const database = openSqlite(sqliteFileIn(dataDir));
  const id = await database.transact((db) =>
    add({ db, now: `${FIRST_DAY} 00:00:00`, changes: [] }),
  );
  await database.db.destroy();
  return id;
}

async function addLongClass(writer: Writer) {
  const { db, now } = writer;
  const model = await db.selectFrom('class').selectAll().executeTakeFirstOrThrow();
  const [classId, campusId] = ['1', model.campusId];
  await db
    .insertInto('class')
    .values({ ...model, id: classId, capacity: STUDENTS })
    .execute();
  const students = await db.selectFrom('student').select('id').limit(STUDENTS).execute();
  const places = students.map(({ id }) => ({ campusId, classId, studentId: id }));
  await insertRecords(writer, 'enrolment', places);
  const slot = { campusId, classId, beginTime: '09:00', minutes: 90, rollCallTime: now };
  const lessonIds = await insertRecords(
    writer,
    'classLesson',
    times(LESSONS, (at) => ({ ...slot, number: at + 1, day: addDays(FIRST_DAY, at) })),
  );
  const chance = new Chance(LESSONS);
  const marks = lessonIds.flatMap((classLessonId, at) =>
    places.map((place) => ({
      ...place,
      classLessonId,
      number: at + 1,
      mark: chance.pick(MARKS),
      isGuest: 0 as const,
      chargeMode: 0,
      usesLesson: 1 as const,
    })),
  );
  await insertRows(db, 'attendance', marks);
  return classId;
}

/** The one list that is never paged is an exam's irregular campuses. */
async function addIrregularCampuses(writer: Writer) {
  const exam = await writer.db.selectFrom('exam').select('id').executeTakeFirstOrThrow();
  const campusIds = await insertRecords(
    writer,
    'department',
    times(ROWS, (at) => ({
      name: `第${at + 1}考点`,
      category: OrgCategory.campus,
      orgCode: `Z${at}`,
      code: `${100_000 + at}`,
    })),
  );
  const rows = campusIds.map((campusId, at) => ({
    examId: exam.id,
    campusId,
    items: at % 5 ? '1' : '1,2,3',
  }));
  await insertRecords(writer, 'irregularity', rows);
  return exam.id;
}

/** The time between frames while the wheel turns there and back, a notch a frame. */
async function scroll(
  { page }: Desk,
  deltaX: number,
  deltaY: number,
  turnsEachWay = WHEEL_TURNS / 2,
) {
  await page.mouse.move(700, 560);
  const frames = await page.evaluateHandle(() => {
    const found = { gaps: [] as number[], isOver: false, hasMoved: false };
    addEventListener('scroll', () => (found.hasMoved = true), { capture: true });
    const onFrame = (last: number) => (now: number) => {
      found.gaps.push(now - last);
      if (!found.isOver) requestAnimationFrame(onFrame(now));
    };
    requestAnimationFrame((now) => requestAnimationFrame(onFrame(now)));
    return found;
  });
  for (let turn = 0; turn < WHEEL_TURNS; turn++) {
    const way = Math.floor(turn / turnsEachWay) % 2 ? -1 : 1;
    await page.mouse.wheel(deltaX * way, deltaY * way);
  }
  await expect.poll(() => frames.evaluate(({ hasMoved }) => hasMoved)).toBe(true);
  return frames.evaluate((found) => ((found.isOver = true), found.gaps));
}

const smoothness = (way: string, gaps: number[]) => ({
  [`Scrolling ${way}: frame, median ms (17)`]: median(gaps),
  [`Scrolling ${way}: frame, p95 ms`]: percentile(gaps, 95),
});

/** Leaves the table showing. */
async function openings(desk: Desk, path: string, tabName: string) {
  await sitDown(desk);
  const paints = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    if (opening > 0) await closeShownTab(desk);
    // A reload forgets the cached answer, so that every opening waits for the server.
    await desk.page.reload();
    await expect(desk.screen).toBeVisible();
    await desk.goTo(path);
    const tab = desk.screen.locator('.ant-tabs-tab-btn', { hasText: tabName });
    await tab.waitFor();
    await desk.page.waitForTimeout(IS_QUICK ? 0 : 1000);
    paints.push(await clickToPaint(desk, tab, TABLE_ROW));
  }
  return {
    'First paint, median ms (target 500)': median(paints),
    'First paint, slowest ms': Math.max(...paints),
  };
}

async function expectLastCell({ screen }: Desk, row: number, column: number) {
  await screen.locator('.long-table').evaluate((frame) => frame.scrollTo(1e7, 1e7));
  const cell = screen.locator(`[aria-rowindex="${row + 1}"] [aria-colindex="${column}"]`);
  await expect(cell).toBeInViewport();
}

test('attendance', async ({ launch, sizedDemo }) => {
  const classId = await seed(sizedDemo, addLongClass);
  const desk = await launch({ flags: ['--demo'] });
  report(`Attendance of ${STUDENTS} × ${LESSONS}, on the ${SIZE} demo`, {
    ...(await openings(desk, `/clazz/detail?clazzId=${classId}`, '考勤')),
    ...smoothness('down', await scroll(desk, 0, 100, 15)),
    ...smoothness('across', await scroll(desk, 100, 0)),
  });
  await expectLastCell(desk, STUDENTS, LESSONS + 1);
});

test('a page of 10,000 rows', async ({ launch, sizedDemo }) => {
  const examId = await seed(sizedDemo, addIrregularCampuses);
  const desk = await launch({ flags: ['--demo'] });
  report(`A page of ${ROWS} rows, on the ${SIZE} demo`, {
    ...(await openings(desk, `/examination/detail?examinationId=${examId}`, '违规校区')),
    ...smoothness('down', await scroll(desk, 0, 100)),
  });
  await expectLastCell(desk, ROWS, 1);
});
