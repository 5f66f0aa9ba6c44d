// What a code shows to whoever scans it. Nothing here depends on who has enquired, only on how many.
import { addDays } from '@shared/platform';
import type { ClassLesson } from '@shared/teaching';
import { CODE_CLOSED, trialsByForm, type enquiryForm } from '@shared/family';
import {
  departmentOf,
  findRow,
  organisationNameOf,
  Refusal,
  type Db,
  type Produced,
  type PublicContext,
  type Tables,
} from '@server/platform';
import { classLessonView, IN_TIME_ORDER, withFreePlaces } from '@server/teaching';

export type Code = Tables['enquiryCode'];
export type Offered = ClassLesson & { courseName: string };

export async function requireOpenCode(db: Db, code: string): Promise<Code> {
  const found = await findRow(db, 'enquiryCode', { code, isOpen: 1 });
  if (!found) throw new Refusal(CODE_CLOSED);
  return found;
}

/** The lessons that a code's form may list, whether or not they have room. Or just the one named. */
export async function lessonsInRange(
  { db, unruled, today }: PublicContext,
  { campusId, offersTrial }: Code,
  lessonId?: string,
): Promise<(Offered & { hasRoom: boolean })[]> {
  if (!offersTrial) return [];
  let view = classLessonView(db)
    .innerJoin('course', 'course.id', 'class.courseId')
    .select('course.title as courseName')
    .where('class.isOneToOne', '=', 0)
    .where('classLesson.campusId', '=', campusId)
    .where('classLesson.day', '>', today)
    .where('classLesson.day', '<=', addDays(today, trialsByForm.daysAhead))
    .orderBy(IN_TIME_ORDER);
  if (lessonId) view = view.where('classLesson.id', '=', lessonId);
  const lessons = await withFreePlaces(unruled, await view.execute());
  const taken = await db
    .selectFrom('enquiry')
    .innerJoin('trial', 'trial.id', 'enquiry.trialId')
    .select('classLessonId')
    .where('classLessonId', 'in', ['', ...lessons.map(({ id }) => id)])
    .execute();
  return lessons.map((lesson) => ({
    ...lesson,
    hasRoom:
      lesson.freePlaces > trialsByForm.placesKept &&
      taken.filter(({ classLessonId }) => classLessonId === lesson.id).length <
        trialsByForm.perLesson,
  }));
}

export async function formOf(
  { code }: { code: string },
  context: PublicContext,
): Promise<Produced<typeof enquiryForm.form>> {
  const { db, today } = context;
  const found = await requireOpenCode(db, code);
  const courses = await db
    .selectFrom('course')
    .select('title')
    .where('id', 'in', (eb) =>
      eb
        .selectFrom('class')
        .select('courseId')
        .where('campusId', '=', found.campusId)
        .where('endDate', '>=', today),
    )
    .orderBy('pinyin')
    .execute();
  const lessons = (await lessonsInRange(context, found)).filter(({ hasRoom }) => hasRoom);
  const titles = [...courses.map(({ title }) => title), ...lessons.map((one) => one.courseName)];
  return {
    organisationName: (await organisationNameOf(db)) ?? '',
    schoolName: (await departmentOf(db, found.campusId)).name,
    courseNames: [...new Set(titles)],
    lessons,
  };
}
