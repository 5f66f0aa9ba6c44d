// The server's prize totals against a count made here by another method: sorting, and counting who is ahead.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { examsIn } from '../../support/scenes/exams';
import { startWorld } from '../../support/servers/world';

const { candidates, grades, examResults, examMail } = contract;
const world = await startWorld();
const { admin, addStudent, campus1, campus2, campus3 } = world;
const { addExam } = examsIn(world);

const studentIds: string[] = [];
for (const schoolId of [campus1, campus2, campus3])
  for (let count = 0; count < 8; count++)
    studentIds.push((await addStudent({ schoolId }, admin)).id);

// Few distinct totals, so that ties fall on the lines.
const mark = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      score: fc.constantFrom(0, 59.9, 60, 79.5, 80, 90, 100),
      extraScore: fc.constantFrom(0, 0.1, 0.5, 10),
    }),
  },
  fc.constantFrom({ score: '缺考' }, { score: null }),
);

const sitting = fc.record({
  isShare: fc.boolean(),
  codes: fc.subarray([0, 1, 2, 3, 4], { minLength: 1 }),
  thresholds: fc.shuffledSubarray([0.5, 10, 12.5, 25, 33.33, 60, 80, 90, 100], {
    minLength: 5,
    maxLength: 5,
  }),
  prizes: fc.array(
    fc.record({
      award: fc.nat(5),
      name: fc.constantFrom('奖杯', '奖牌', '贴纸'),
      quantity: fc.integer({ min: 1, max: 4 }),
    }),
    { minLength: 1, maxLength: 8 },
  ),
  marks: fc.array(mark, { minLength: studentIds.length, maxLength: studentIds.length }),
});

test('prize totals equal an independent count', async () => {
  const holds = fc.asyncProperty(sitting, async ({ isShare, codes, thresholds, prizes, marks }) => {
    const ordered = thresholds.slice(0, codes.length).toSorted((a, b) => (isShare ? a - b : b - a));
    const awards = codes.map((code, at) => ({ code, threshold: ordered[at]! }));
    const exam = await addExam({ awardBasis: isShare ? 'share' : 'score', awards, prizes });
    await admin.call(candidates.add, { ...exam, studentIds: studentIds.join() });
    const { records } = await admin.call(candidates.list, { ...exam, pageSize: 100 });
    await admin.call(grades.saveMany, {
      ...exam,
      grades: records.map(({ id }, at) => ({ id, ...marks[at] })),
    });

    const sat = marks.flatMap((each, at) =>
      'extraScore' in each
        ? {
            campus: records[at]!.schoolCode,
            tenths: Math.round((each.score + each.extraScore) * 10),
          }
        : [],
    );
    function awardOf(tenths: number) {
      const ahead = sat.filter((other) => other.tenths > tenths).length;
      const earns = (threshold: number) =>
        isShare ? tenths > 0 && ahead * 100 < sat.length * threshold : tenths >= threshold * 10;
      return awards.find(({ threshold }) => earns(threshold))?.code ?? 5;
    }
    const count = (name: string, campus?: string) =>
      sat
        .filter((sitter) => !campus || sitter.campus === campus)
        .flatMap(({ tenths }) =>
          prizes.filter((prize) => prize.name === name && prize.award === awardOf(tenths)),
        )
        .reduce((all, { quantity }) => all + quantity, 0);

    const rows = (await admin.call(examResults.prizes, exam)).records;
    const sheets = await admin.call(examMail.sheets, { ...exam, schoolCode: '001,002,003' });
    const columns = await admin.call(examResults.prizeColumns, exam);
    expect(columns.map(({ title }) => title)).toEqual([...new Set(prizes.map(({ name }) => name))]);
    for (const { title, dataIndex, total } of columns) {
      const expected = ['001', '002', '003'].map((campus) => count(title, campus));
      expect(total).toBe(count(title));
      expect(rows.map((row) => row[dataIndex])).toEqual(expected);
      expect(
        sheets.map((sheet) => sheet.prizeMaterials.find(({ name }) => name === title)?.sum ?? 0),
      ).toEqual(expected);
    }
  });
  await fc.assert(holds, { seed: 20_260_920, numRuns: 25 });
});
