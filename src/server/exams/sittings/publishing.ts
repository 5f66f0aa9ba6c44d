import { sql } from 'kysely';
import { GradeState, type exams } from '@shared/exams';
import {
  foresee,
  hasRow,
  Refusal,
  updateRecord,
  type Context,
  type Db,
  type Foreseen,
  type Parsed,
} from '@server/platform';
import { candidatesWhere, signedUpView } from '../addresses/view';
import { standingOf } from './standing';
import { EXAM, requireExam, type StoredExam } from './stored';

/** Exams of one sitting have the same candidate numbers, so each after the first takes a count. */
async function freeCertificateStem(db: Db, sitting: string): Promise<string> {
  const issued = await db.selectFrom('exam').select('certificateStem').execute();
  const taken = new Set(issued.map(({ certificateStem }) => certificateStem));
  let stem = sitting;
  for (let count = 2; taken.has(stem); count++) stem = `${sitting}-${count}`;
  return stem;
}

async function gradesLacking(db: Db, { id, scheme }: StoredExam): Promise<Foreseen[]> {
  const campuses = await signedUpView(db, { examinationId: id })
    .select(
      candidatesWhere(sql`candidate."gradeState" = ${sql.lit(GradeState.missing)}`).as('ungraded'),
    )
    .orderBy('department.code')
    .execute();
  const silent = campuses.filter(({ ungraded, candidateCount }) => ungraded === candidateCount);
  const partial = campuses.filter((campus) => campus.ungraded > 0 && !silent.includes(campus));
  const advice = `发布后校区不能再录入，只能由总部逐个更正${scheme.awardBasis === 'share' ? '；补上的成绩还会改变别人的奖项' : ''}。`;
  return [
    {
      title: `${silent.length} 个校区还没有录入任何成绩`,
      advice,
      affected: silent.map(({ schoolName, ungraded }) => ({
        text: `${schoolName}：${ungraded} 名考生`,
      })),
    },
    {
      title: `${partial.length} 个校区的成绩还没有录完`,
      advice: silent.length > 0 ? undefined : advice,
      affected: partial.map(({ schoolName, ungraded }) => ({
        text: `${schoolName}：还差 ${ungraded} 人`,
      })),
    },
  ];
}

export async function publish({ id }: { id: string }, context: Context): Promise<void> {
  const { db, now } = context;
  const { exam, histogram } = await standingOf(context, id);
  if (exam.publishTime) throw new Refusal('成绩已经发布过了');
  if (exam.scheme.awards.length === 0) throw new Refusal('还没有设置奖项，请先设置');
  if (histogram.length === 0) throw new Refusal('还没有录入任何成绩');
  const certificateStem = exam.certificateStem ?? (await freeCertificateStem(db, exam.sitting));
  await updateRecord(context, EXAM, { id }, { publishTime: now, certificateStem });
  await foresee(context, () => gradesLacking(db, exam));
}

export async function withdraw(
  { id, reason }: Parsed<typeof exams.withdraw>,
  context: Context,
): Promise<void> {
  if (!(await requireExam(context, id)).publishTime) throw new Refusal('成绩还没有发布');
  if (await hasRow(context.db, 'examMail', { examId: id }))
    throw new Refusal('已有奖品寄出，不能撤回。个别成绩有误，请用“更正”');
  return updateRecord(context, EXAM, { id }, { publishTime: null, withdrawReason: reason });
}
