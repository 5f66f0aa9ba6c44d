// One exam of 50,000 candidates at 200 campuses: its awards and prize statistics, then its delivery notes.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limits } from '@shared/platform';
import { contract } from '@shared/boot';
import { Chance } from '@server/platform';
import { csvFile } from '../../tests/support/files/sheet-files';
import { anAddress, anExam, steps } from '../../tests/support/scenes/exams';
import { ApiUser } from '../../tests/support/servers/api-user';
import { expect, test } from '../../tests/support/window/fixtures';
import { IS_QUICK, median, report, timed } from '../harness.mjs';

const { exams, candidates, grades, examAddresses, examMail, examResults, students } = contract;
const [CAMPUSES, EACH, RUNS] = IS_QUICK ? [11, 4, 1] : [200, 250, 5];

async function addCampusTo(
  admin: ApiUser,
  exam: { examinationId: string },
  place: number,
  chance: Chance,
) {
  const departName = `第${place + 1}校区`;
  const { id: schoolId, schoolCode } = await admin.call(contract.departments.add, { departName });
  const rows = Array.from(
    { length: EACH },
    (_unused, at) => `考生${at},${13_600_000_000 + place * EACH + at},${departName}`,
  );
  await admin.call(contract.studentSheets.import, { file: csvFile('姓名,电话,校区', ...rows) });

  const everyone = { schoolId, pageSize: limits.gradesAtOnce };
  const studentIds = (await admin.call(students.list, everyone)).records.map(({ id }) => id).join();
  await admin.call(candidates.add, { ...exam, studentIds });
  const { records } = await admin.call(candidates.list, { ...exam, ...everyone });
  const marked = records.map(({ id }) => ({ id, score: chance.between(0, 10_000) / 100 }));
  await admin.call(grades.saveMany, { ...exam, grades: marked });
  await admin.call(examAddresses.add, { ...exam, ...anAddress, schoolId });
  return schoolCode!;
}

async function addLargeExam(admin: ApiUser) {
  const [course] = (await admin.call(contract.courses.list, {})).records;
  const { id } = await admin.call(exams.add, { ...anExam, courseId: course!.id });
  const exam = { examinationId: id };
  await admin.call(exams.setScheme, {
    id,
    awardBasis: 'share',
    awards: steps(0, 5, 15, 30, 45, 60),
    merits: steps(1, 65, 60, 55),
    prizes: Array.from({ length: 12 }, (_unused, at) => ({
      award: at % 6,
      name: `奖品${at + 1}`,
      quantity: 1,
    })),
    materials: [],
  });
  const [chance, codes] = [new Chance(50_000), [] as string[]];
  for (let place = 0; place < CAMPUSES; place++)
    codes.push(await addCampusTo(admin, exam, place, chance));
  await admin.call(exams.publish, { id });
  const tracking = codes.map((code) => `${code},SF1500000000${code}`);
  await admin.call(examMail.import, { ...exam, file: csvFile('校区编码,快递单号', ...tracking) });
  expect((await admin.call(exams.get, { id })).gradedCount).toBe(CAMPUSES * EACH);
  return exam;
}

async function medianOf(work: () => Promise<unknown>) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await timed(work));
  return median(times);
}

test('an exam of 50,000 candidates', async ({ server, launch, home }) => {
  test.setTimeout(20 * 60_000);
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const exam = await addLargeExam(admin);
  const allCampuses = { ...exam, pageSize: CAMPUSES };
  const figures = {
    'Awards and a page of the ranking, ms': await medianOf(() =>
      admin.call(examResults.ranking, exam),
    ),
    'Merit levels of all campuses, ms': await medianOf(() =>
      admin.call(examResults.merit, allCampuses),
    ),
    'Prize statistics of all campuses, ms': await medianOf(async () => {
      await admin.call(examResults.prizeColumns, exam);
      await admin.call(examResults.prizes, allCampuses);
    }),
  };

  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('admin');
  await desk.goTo(`/prizeStatisticsList?examinationId=${exam.examinationId}`);
  await desk.button(`全选 ${CAMPUSES} 个`).click();
  await expect(desk.screen).toContainText(`已选择 ${CAMPUSES} 项`);
  const path = join(home, 'timed.pdf');
  await desk.answerSaveDialog(path);
  const printing = await timed(async () => {
    await desk.button('批量打印发货单').click();
    await desk.button('保存为 PDF').click();
    await expect(() => readFile(path)).toPass({ intervals: [20] });
  });
  expect((await desk.savePdf('counted.pdf')).pages).toBe(CAMPUSES);
  report('An exam of 50,000 candidates', {
    ...figures,
    '200 delivery notes, click to PDF, ms': printing,
  });
});
