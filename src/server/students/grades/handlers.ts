// A step sets `gradeTime`, so the rule that spares a grade entered this summer also stops a second step.
import { countBy, groupBy } from 'es-toolkit';
import { sql } from 'kysely';
import { addDays, GRADE_DICTIONARY } from '@shared/platform';
import type { gradeSteps } from '@shared/students';
import {
  campusFor,
  foresee,
  inBatches,
  itemsOf,
  Refusal,
  rowsWith,
  updateRows,
  workplacesOf,
  type Context,
  type Handlers,
  type Tables,
} from '@server/platform';
import { ladderOf } from './ladder';

const SUMMER = '07-01';

type Pupil = Pick<Tables['student'], 'id' | 'campusId' | 'grade' | 'formerGrade'>;
type Change = Pick<Tables['student'], 'grade' | 'gradeTime' | 'formerGrade'>;

function schoolYearOf(today: string): { schoolYear: string; summerStart: string } {
  const year = Number(today.slice(0, 4)) - Number(today.slice(5) < SUMMER);
  return { schoolYear: `${year}–${year + 1}`, summerStart: `${year}-${SUMMER}` };
}

/** The campuses' own children, archived ones too, but not their guests. */
async function pupilsOf(
  context: Context,
  schoolId: string | null | undefined,
): Promise<Partial<Record<'due' | 'stepped' | 'recent', Pupil[]>>> {
  const { db, caller, today } = context;
  const campusId = schoolId
    ? await campusFor(context, schoolId, undefined)
    : (await workplacesOf(db, caller)).map(({ id }) => id);
  const pupils = await rowsWith(db, 'student', { campusId })
    .select(['id', 'campusId', 'grade', 'formerGrade', 'gradeTime', 'createTime'])
    .where((eb) => eb('grade', 'is not', null).or('formerGrade', 'is not', null))
    .execute();
  const { summerStart } = schoolYearOf(today);
  return groupBy(pupils, ({ gradeTime, createTime, formerGrade }) => {
    if ((gradeTime ?? createTime) < summerStart) return 'due';
    return formerGrade ? 'stepped' : 'recent';
  });
}

/** Many at a time, as a chain has tens of thousands, but logged for each child. */
async function regrade(context: Context, pupils: Pupil[], change: Change): Promise<void> {
  const { db, caller, now, changes } = context;
  const stamps = { version: sql<number>`version + 1`, updateBy: caller.username, updateTime: now };
  await inBatches(
    pupils.map(({ id }) => id),
    (id) => updateRows(db, 'student', { id }, { ...change, ...stamps }).then(() => []),
  );
  for (const { id, campusId, grade } of pupils)
    changes.push({
      table: 'student',
      id,
      campusId,
      before: { grade },
      after: { grade: change.grade },
    });
}

export const gradeStepHandlers: Handlers<typeof gradeSteps> = {
  async preview({ schoolId }, context) {
    const { due = [], stepped = [], recent = [] } = await pupilsOf(context, schoolId);
    const counts = countBy(
      due.flatMap(({ grade }) => grade ?? []),
      String,
    );
    const ladder = await ladderOf(context.db);
    const items = await itemsOf(context.db, GRADE_DICTIONARY);
    return {
      ...schoolYearOf(context.today),
      steps: ladder.flatMap(({ value: id, text: grade, next }) => {
        const count = counts[id];
        return count ? { id, grade, nextGrade: next?.text ?? null, count } : [];
      }),
      steppedCount: stepped.length,
      recentCount: recent.length,
      unreadable: Object.entries(counts)
        .filter(([grade]) => !ladder.some(({ value }) => value === grade))
        .map(([grade, count]) => ({
          grade: items.find(({ value }) => value === grade)?.text ?? grade,
          count,
        })),
    };
  },

  async run({ schoolId }, context) {
    const { db, now, today } = context;
    const { due = [] } = await pupilsOf(context, schoolId);
    let count = 0;
    for (const { value, next } of await ladderOf(db)) {
      const pupils = due.filter(({ grade }) => grade === value);
      await regrade(context, pupils, {
        grade: next?.value ?? null,
        gradeTime: now,
        formerGrade: value,
      });
      count += pupils.length;
    }
    if (count === 0) throw new Refusal('没有需要升年级的学员');
    const { schoolYear, summerStart } = schoolYearOf(today);
    await foresee(context, () => ({
      title: '新学年还没有开始',
      advice: '只有去年夏天忘了升年级，才需要现在补办。为今年秋季升年级，请在 7 月 1 日以后办理。',
      affected:
        today.slice(5) < SUMMER
          ? [{ text: `现在办的是 ${schoolYear} 学年（${summerStart} 起）：${count} 名学员` }]
          : [],
    }));
    return { count };
  },

  async undo({ schoolId }, context) {
    const { stepped = [] } = await pupilsOf(context, schoolId);
    if (stepped.length === 0) throw new Refusal('本学年没有可以撤销的升年级');
    // Dated before the summer, each is due again.
    const gradeTime = `${addDays(schoolYearOf(context.today).summerStart, -1)} 00:00:00`;
    for (const [grade, pupils] of Object.entries(groupBy(stepped, (one) => one.formerGrade ?? '')))
      await regrade(context, pupils, { grade, gradeTime, formerGrade: null });
    return { count: stepped.length };
  },
};
