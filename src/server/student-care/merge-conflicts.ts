import type { Db } from '../db/tables';
import { places } from '../enrolments/places';
import { absencesOf } from '../leave/view';

/** What no child can have twice, with what to tell whoever tries to merge two of them. */
type Claim = { key: string; conflict: string };

const ARCHIVE_INSTEAD = '可以结清重复档案的费用，再把它归档';

async function placeClaims(db: Db, studentId: string, today: string): Promise<Claim[]> {
  const held = await places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['class.id', 'class.name', 'class.endDate'])
    .where('studentId', '=', studentId)
    .execute();
  return held.map(({ id, name, endDate }) => ({
    key: `place ${id}`,
    conflict: `两份档案都在“${name}”，${endDate < today ? `不能合并。${ARCHIVE_INSTEAD}` : '请先给其中一份退班'}`,
  }));
}

/** The ledger counts even where the roll was withdrawn, since its rows can never be renumbered. */
async function lessonClaims(db: Db, studentId: string): Promise<Claim[]> {
  const claims = [];
  for (const table of ['attendance', 'lessonUse'] as const) {
    const rows = await db
      .selectFrom(table)
      .innerJoin('class', 'class.id', 'classId')
      .select(['classId', 'number', 'classLessonId', 'class.name'])
      .where('studentId', '=', studentId)
      .execute();
    for (const { classId, number, classLessonId, name } of rows) {
      const conflict = `两份档案在“${name}”的同一节课都点过名，不能合并。${ARCHIVE_INSTEAD}`;
      claims.push(
        { key: `lesson ${classId} ${number}`, conflict },
        { key: `roll ${classLessonId}`, conflict },
      );
    }
  }
  return claims;
}

async function absenceClaims(db: Db, studentId: string): Promise<Claim[]> {
  return (await absencesOf(db, studentId).execute()).map(({ lessonId, leaveDate, clazzName }) => ({
    key: `absence ${lessonId} ${leaveDate}`,
    conflict: `两份档案在“${clazzName}”${leaveDate} 的课都有请假记录，请先销掉一条`,
  }));
}

async function requestClaims(db: Db, studentId: string): Promise<Claim[]> {
  const live = await db
    .selectFrom('refundRequest')
    .select('campusId')
    .where('studentId', '=', studentId)
    .where('chargeId', 'is', null)
    .where('status', 'in', ['pending', 'approved'])
    .execute();
  const conflict = '两份档案都有退余额的申请，请先办完或撤回一个';
  return live.map(({ campusId }) => ({ key: `request ${campusId}`, conflict }));
}

async function examClaims(db: Db, studentId: string): Promise<Claim[]> {
  const exams = await db
    .selectFrom('candidate')
    .innerJoin('exam', 'exam.id', 'candidate.examId')
    .select(['exam.id', 'exam.name', 'publishTime'])
    .where('studentId', '=', studentId)
    .execute();
  return exams.map(({ id, name, publishTime }) => ({
    key: `exam ${id}`,
    conflict: `两份档案都报了“${name}”，${publishTime ? `不能合并。${ARCHIVE_INSTEAD}` : '请先取消其中一份的报名'}`,
  }));
}

async function paperClaims(db: Db, studentId: string): Promise<Claim[]> {
  const papers = await db
    .selectFrom('paper')
    .leftJoin('lessonHomework', 'lessonHomework.id', 'paper.lessonHomeworkId')
    .leftJoin('courseExam', 'courseExam.id', 'paper.courseExamId')
    .innerJoin('library', (join) =>
      join.on((eb) =>
        eb('library.id', '=', eb.fn.coalesce('lessonHomework.libraryId', 'courseExam.libraryId')),
      ),
    )
    .select(['lessonHomeworkId', 'courseExamId', 'library.name'])
    .where('studentId', '=', studentId)
    .execute();
  return papers.map(({ lessonHomeworkId, courseExamId, name }) => ({
    key: `paper ${lessonHomeworkId ?? courseExamId}`,
    conflict: `两份档案都做过“${name}”，请先删除其中一份答卷`,
  }));
}

export async function conflictsBetween(
  db: Db,
  keptId: string,
  duplicateId: string,
  today: string,
): Promise<string[]> {
  const claimsOf = async (studentId: string): Promise<Claim[]> => [
    ...(await lessonClaims(db, studentId)),
    ...(await placeClaims(db, studentId, today)),
    ...(await absenceClaims(db, studentId)),
    ...(await requestClaims(db, studentId)),
    ...(await examClaims(db, studentId)),
    ...(await paperClaims(db, studentId)),
  ];
  const taken = new Set((await claimsOf(keptId)).map(({ key }) => key));
  const shared = (await claimsOf(duplicateId)).filter(({ key }) => taken.has(key));
  return [...new Set(shared.map(({ conflict }) => conflict))];
}
