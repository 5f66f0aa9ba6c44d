// From a scanner's Enter to the painted result, in a Saturday's rush.
import { addDays, dateOf, limits, MINUTE_MS, timestampOf, weekdayOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { keepClearOfMidnight } from '../../tests/support/scenes/lesson-now';
import { ApiUser } from '../../tests/support/servers/api-user';
import type { Desk } from '../../tests/support/window/desk';
import { runServer } from '../../tests/support/window/fixtures';
import { median, percentile, report } from '../harness.mjs';
import { IS_QUICK, menuItem, SIZE, test, timeToPaint } from './launching';

const [CLASSES, CHILDREN, SCANS] = IS_QUICK ? [1, 3, 3] : [12, 25, 100];
/** A hundred children in ten minutes come every six seconds. These come about fifteen times as fast. */
const PAUSE_MS = IS_QUICK ? 0 : 300;

/** No two with one name, by which a result is told from the one before. */
async function childrenFreeToday(clerk: ApiUser) {
  const due = (await clerk.call(contract.checkIn.board)).flatMap(({ children }) => children);
  const names = new Set(due.map(({ name }) => name));
  const { records } = await clerk.call(contract.students.list, { pageSize: limits.pageSize });
  return records.filter(({ name }) => !names.has(name) && names.add(name));
}

/** Adds classes that begin now, and gives their children's cards. */
async function fillTheLobby(url: string) {
  const [manager, clerk] = [
    await ApiUser.signedIn(url, 'manager1'),
    await ApiUser.signedIn(url, 'desk1'),
  ];
  await keepClearOfMidnight();
  const today = dateOf(Date.now());
  const [begin, end] = [0, 60].map((minutes) => timestampOf(Date.now() + minutes * MINUTE_MS));
  const { courseId } = (await manager.call(contract.classes.list, {})).records[0]!;
  const children = await childrenFreeToday(clerk);
  const cards = [];
  for (let number = 0; number < CLASSES; number++) {
    const { id: classId } = await manager.call(contract.classes.add, {
      className: `周六 ${number + 1} 班`,
      courseId,
      capacity: CHILDREN,
      lessonCount: 1,
      startClassTime: today,
      startClassEndTime: addDays(today, 1),
    });
    for (const { id: studentId } of children.splice(0, CHILDREN)) {
      const charge = { chargeMode: 0, lessonNumber: 8, practicalAmount: 100, payMethod: 'cash' };
      await manager.call(contract.enrolments.signUp, { studentId, classId, charge });
    }
    await manager.call(contract.terms.generate, {
      classId,
      startDate: today,
      goCourseWeekTime: String(weekdayOf(today)),
      goCourseBeginTime: begin!.slice(11, 16),
      goCourseEndTime: end!.startsWith(today) ? end!.slice(11, 16) : '23:59',
      ignoresHolidays: true,
    });
    cards.push(...(await manager.call(contract.checkIn.cards, { classId })));
  }
  return cards;
}

async function scan({ page }: Desk, { cardNo, name }: { cardNo: string; name: string }) {
  await page.keyboard.type(cardNo);
  const wanted = [
    { selector: '.door-outcome', text: `${name} 已签到` },
    { selector: '.visitor', text: `^${name}.*已到` },
  ];
  return timeToPaint(page, 'keydown', wanted, () => page.keyboard.press('Enter'));
}

test('scan to result', async ({ launch, sizedDemo }) => {
  const server = await runServer(sizedDemo, [`--demo=${SIZE}`]);
  const cards = await fillTheLobby(server.url);
  await server.stop();

  const desk = await launch({ flags: ['--demo'] });
  await desk.resize(1366, 728);
  await desk.signInAs('desk1');
  await menuItem(desk, '签到与接送').click();
  const names = desk.screen.locator('.board-names > button');
  await names.first().waitFor();
  await desk.page.waitForTimeout(IS_QUICK ? 0 : 2000);

  const times = [];
  for (let turn = 0; turn < SCANS; turn++) {
    times.push(await scan(desk, cards[Math.floor((turn * cards.length) / SCANS)]!));
    await desk.page.waitForTimeout(PAUSE_MS);
  }
  report(`${SCANS} scans beside a board of ${await names.count()}, on the ${SIZE} demo`, {
    'Median, ms': median(times),
    'p95, ms (target 100)': percentile(times, 95),
    'Longest, ms': Math.max(...times),
  });
});
