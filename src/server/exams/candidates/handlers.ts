import { candidates, GradeState } from '@shared/exams';
import {
  deleteRecords,
  exportHandlers,
  importHandlers,
  Refusal,
  rowsWith,
  type Context,
  type Handlers,
} from '@server/platform';
import { studentHandlers, studentView } from '@server/students';
import { classHandlers, places, requireClass } from '@server/teaching';
import { requireExam, requireSignUpOpen } from '../sittings/stored';
import { candidateImporter } from './importer';
import { entrantOf, signUp, type Entrant } from './sign-up';
import { CANDIDATE, candidateView, listCandidates } from './view';

/** A campus without candidates drops out of the prize statistics, and would take its parcel with it. */
async function refuseIfParcelStranded({ db, unruled }: Context, examId: string): Promise<void> {
  const entered = rowsWith(unruled, 'candidate', { examId }).select('campusId');
  const stranded = await rowsWith(db, 'examMail', { examId })
    .select('trackingNumber')
    .where('campusId', 'not in', entered)
    .executeTakeFirst();
  if (stranded)
    throw new Refusal(
      `该校区已登记邮寄（${stranded.trackingNumber}），不能取消全部考生，请先让总部删除邮寄信息`,
    );
}

export const candidateHandlers: Handlers<typeof candidates> = {
  list: listCandidates,
  classChoices: classHandlers.list,
  studentChoices: studentHandlers.list,
  ...exportHandlers(candidates, candidates.list, listCandidates),
  ...importHandlers(candidates, candidateImporter),

  async add({ examinationId, studentIds, schoolId }, context) {
    const exam = await requireExam(context, examinationId);
    const students = await studentView(context.db, { schoolId })
      .where('student.id', 'in', studentIds)
      .orderBy('student.pinyin')
      .orderBy('student.id')
      .execute();
    if (students.length < studentIds.length) throw Refusal.missing('学员');
    const entrants: Entrant[] = [];
    for (const student of students) entrants.push(await entrantOf(context, student, schoolId));
    return signUp(context, exam, entrants);
  },

  async addClasses({ examinationId, classIds }, context) {
    const exam = await requireExam(context, examinationId);
    const entrants: Entrant[] = [];
    for (const classId of classIds) {
      await requireClass(context, classId);
      const members = await places(context.db)
        .innerJoin('student', 'student.id', 'enrolment.studentId')
        .select(['studentId', 'classId', 'enrolment.campusId'])
        .where('classId', '=', classId)
        .where('student.archiveTime', 'is', null)
        .orderBy('student.pinyin')
        .orderBy('student.id')
        .execute();
      entrants.push(...members);
    }
    if (entrants.length === 0) throw new Refusal('所选的班级里还没有学员');
    return signUp(context, exam, entrants);
  },

  async removeMany({ ids }, context) {
    const chosen = await candidateView(context.db, []).where('candidate.id', 'in', ids).execute();
    if (chosen.length < ids.length) throw Refusal.missing(CANDIDATE.label);
    const examIds = new Set(chosen.map(({ examId }) => examId));
    for (const examId of examIds) requireSignUpOpen(context, await requireExam(context, examId));
    const scored = chosen.find(({ gradeState }) => gradeState === GradeState.scored);
    if (scored) throw new Refusal(`${scored.studentName}已有成绩，不能取消报名`);
    await deleteRecords(context, CANDIDATE, ids);
    for (const examinationId of examIds) await refuseIfParcelStranded(context, examinationId);
  },
};
