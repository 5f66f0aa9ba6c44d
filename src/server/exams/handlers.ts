import { GradeState } from '@shared/contract/candidates';
import type { ExamFields, exams } from '@shared/contract/exams';
import type { z } from '@shared/zod';
import { requireCourse } from '../courses/view';
import { ignoringRules } from '../data-rules/enforce';
import { countAs } from '../db/aggregates';
import { titleKeys } from '../db/name-keys';
import { anyOf, like, nameMatches, type Keyword } from '../db/search';
import type { Context, Handlers } from '../http/handler';
import { recordHandlers } from '../records/record-handlers';
import { updateRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { EMPTY_SCHEME, schemeOf, setScheme } from './scheme';
import { standingOf } from './standing';
import { EXAM, requireExam } from './stored';

type Fields = z.output<typeof ExamFields>;

async function requireMarksFit(context: Context, examId: string, fields: Fields): Promise<void> {
  const { scheme } = await requireExam(context, examId);
  const line = scheme.awardBasis === 'score' ? scheme.awards[0]?.threshold : undefined;
  if (line && line > fields.fullMark + (fields.maxExtraScore ?? 0))
    throw Refusal.at('fullMark', `最高奖项的分数线是 ${line / 100}，请先调低分数线`);
  const { score, extraScore } = await ignoringRules(context.db)
    .selectFrom('candidate')
    .select((eb) => [eb.fn.max('score').as('score'), eb.fn.max('extraScore').as('extraScore')])
    .where('examId', '=', examId)
    .executeTakeFirstOrThrow();
  if (score && score > fields.fullMark)
    throw Refusal.at('fullMark', `已有考生得了 ${score / 100} 分，满分不能比它低`);
  if (extraScore && extraScore > (fields.maxExtraScore ?? 0))
    throw Refusal.at('maxExtraScore', `已有考生得了 ${extraScore / 100} 分附加分，上限不能比它低`);
}

const records = recordHandlers({
  ...EXAM,
  whenInUse: '已有校区报名的考试不能删除',

  view({ db }: Context, search?: { keyword?: Keyword; isUnpublished?: boolean | null }) {
    const keyword = search?.keyword;
    const others = keyword
      ? [like('sitting', 'contains', keyword), nameMatches('course.title', keyword)]
      : [];
    return db
      .selectFrom('exam')
      .innerJoin('course', 'course.id', 'exam.courseId')
      .selectAll('exam')
      .select(['exam.name as examinationName', 'course.title as courseName'])
      .select(['day as examinationDate', 'deadline as signUpDeadline'])
      .select(['type as acceptanceType', 'sitting as acceptanceSerialNumber'])
      .select((eb) => {
        const counted = eb
          .selectFrom('candidate')
          .select(countAs('count'))
          .whereRef('candidate.examId', '=', 'exam.id');
        const graded = counted.where('gradeState', '!=', GradeState.missing);
        return [
          counted.$asScalar().$notNull().as('candidateCount'),
          graded.$asScalar().$notNull().as('gradedCount'),
        ];
      })
      .$if(Boolean(search?.isUnpublished), (rows) => rows.where('exam.publishTime', 'is', null))
      .where(anyOf([nameMatches('exam.name', keyword), ...others]));
  },

  async toColumns(fields: Fields, context, previous) {
    const { examinationName: name, courseId, fullMark } = fields;
    await requireCourse(context, courseId);
    if (fullMark === 0) throw Refusal.at('fullMark', '满分须大于 0');
    if (fields.signUpDeadline > fields.examinationDate)
      throw Refusal.at('signUpDeadline', '报名截止日期不能晚于考试日期');
    const twin = await context.db
      .selectFrom('exam')
      .select('id')
      .where('name', '=', name)
      .executeTakeFirst();
    if (twin && twin.id !== previous?.id) throw Refusal.at('examinationName', '已有同名的考试');
    if (previous) await requireMarksFit(context, previous.id, fields);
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
    await db.deleteFrom('examCampus').where('examId', '=', id).execute();
  },
});

export const examHandlers: Handlers<typeof exams> = {
  ...records,
  scheme: schemeOf,
  setScheme,

  async publish({ id }, context) {
    const { exam, histogram } = await standingOf(context, id);
    if (exam.publishTime) throw new Refusal('成绩已经发布过了');
    if (exam.scheme.awards.length === 0) throw new Refusal('还没有设置奖项，请先设置');
    if (histogram.length === 0) throw new Refusal('还没有录入任何成绩');
    await updateRecord(context, EXAM, { id }, { publishTime: context.now });
    return null;
  },

  async withdraw({ id, reason }, context) {
    if (!(await requireExam(context, id)).publishTime) throw new Refusal('成绩还没有发布');
    const mailed = context.db.selectFrom('examMail').select('id').where('examId', '=', id);
    if (await mailed.executeTakeFirst())
      throw new Refusal('已有奖品寄出，不能撤回。个别成绩有误，请用“更正”');
    await updateRecord(context, EXAM, { id }, { publishTime: null, withdrawReason: reason });
    return null;
  },
};
