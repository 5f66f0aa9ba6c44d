import { sql } from 'kysely';
import type { z } from '@shared/platform';
import { GradeState, type ExamFields, type exams } from '@shared/exams';
import {
  anyOf,
  containing,
  countReferring,
  deleteRows,
  foresee,
  isTaken,
  nameMatches,
  recordHandlers,
  Refusal,
  rowsWith,
  titleKeys,
  type Context,
  type Foreseen,
  type Handlers,
  type Keyword,
} from '@server/platform';
import { requireCourse } from '@server/curriculum';
import { signedUpView } from '../addresses/view';
import { publish, withdraw } from './publishing';
import { EMPTY_SCHEME, schemeOf, setScheme } from './scheme';
import { EXAM, requireExam } from './stored';

type Fields = z.output<typeof ExamFields>;

async function requireMarksFit(context: Context, examId: string, fields: Fields): Promise<void> {
  const { scheme } = await requireExam(context, examId);
  const line = scheme.awardBasis === 'score' ? scheme.awards[0]?.threshold : undefined;
  if (line && line > fields.fullMark + (fields.maxExtraScore ?? 0))
    throw Refusal.at('fullMark', `最高奖项的分数线是 ${line / 100}，请先调低分数线`);
  const { score, extraScore } = await rowsWith(context.unruled, 'candidate', { examId })
    .select((eb) => [eb.fn.max('score').as('score'), eb.fn.max('extraScore').as('extraScore')])
    .executeTakeFirstOrThrow();
  if (score && score > fields.fullMark)
    throw Refusal.at('fullMark', `已有考生得了 ${score / 100} 分，满分不能比它低`);
  if (extraScore && extraScore > (fields.maxExtraScore ?? 0))
    throw Refusal.at('maxExtraScore', `已有考生得了 ${extraScore / 100} 分附加分，上限不能比它低`);
}

async function toldOfDay(
  { db }: Context,
  { id, day }: { id: string; day: string },
): Promise<Foreseen> {
  const campuses = await signedUpView(db, { examinationId: id })
    .orderBy('department.code')
    .execute();
  return {
    title: `这些校区已按 ${day} 报名`,
    advice: '系统不会通知他们。已经打印的名单、准考证和证书上还是原来的日期。',
    affected: campuses.map(({ schoolName, candidateCount }) => ({
      text: `${schoolName}：${candidateCount} 名考生`,
    })),
  };
}

const records = recordHandlers({
  ...EXAM,
  whenInUse: '已有校区报名的考试不能删除',

  view({ db }: Context, search?: { keyword?: Keyword; isUnpublished?: boolean | null }) {
    const keyword = search?.keyword;
    const names = [nameMatches('exam.name', keyword), nameMatches('course.title', keyword)];
    const isGraded = sql<boolean>`candidate."gradeState" != ${GradeState.missing}`;
    return db
      .selectFrom('exam')
      .innerJoin('course', 'course.id', 'exam.courseId')
      .selectAll('exam')
      .select(['exam.name as examinationName', 'course.title as courseName'])
      .select(['day as examinationDate', 'deadline as signUpDeadline'])
      .select(['type as acceptanceType', 'sitting as acceptanceSerialNumber'])
      .select(countReferring('candidate', 'examId', 'exam.id').as('candidateCount'))
      .select(countReferring('candidate', 'examId', 'exam.id', isGraded).as('gradedCount'))
      .$if(Boolean(search?.isUnpublished), (rows) => rows.where('exam.publishTime', 'is', null))
      .where(anyOf([...names, containing(keyword, 'sitting')]));
  },

  async toColumns(fields: Fields, context, previous) {
    const { examinationName: name, courseId, fullMark } = fields;
    await requireCourse(context, courseId);
    if (fullMark === 0) throw Refusal.at('fullMark', '满分须大于 0');
    if (fields.signUpDeadline > fields.examinationDate)
      throw Refusal.at('signUpDeadline', '报名截止日期不能晚于考试日期');
    if (await isTaken(context.db, 'exam', { name }, previous))
      throw Refusal.at('examinationName', '已有同名的考试');
    if (previous) await requireMarksFit(context, previous.id, fields);
    if (previous && previous.day !== fields.examinationDate)
      await foresee(context, () => toldOfDay(context, previous));
    return {
      name,
      ...titleKeys(name),
      courseId,
      day: fields.examinationDate,
      type: fields.acceptanceType,
      sitting: fields.acceptanceSerialNumber,
      fullMark,
      maxExtraScore: fields.maxExtraScore ?? 0,
      deadline: fields.signUpDeadline,
      remark: fields.remark,
      schemeJson: previous?.schemeJson ?? JSON.stringify(EMPTY_SCHEME),
    };
  },

  // A campus that gave an address, and then entered nobody, does not hold the exam back.
  async beforeRemove({ id }, { db }) {
    await deleteRows(db, 'examCampus', { examId: id });
  },
});

export const examHandlers: Handlers<typeof exams> = {
  ...records,
  scheme: schemeOf,
  setScheme,
  publish,
  withdraw,
};
