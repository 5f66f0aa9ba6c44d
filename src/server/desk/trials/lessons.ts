import { sql } from 'kysely';
import type { TrialChoice } from '@shared/desk';
import { anyOf, nameMatches, type Context, type Keyword } from '@server/platform';
import { classLessonView, IN_TIME_ORDER, withFreePlaces } from '@server/teaching';
import type { LeadRow } from '../leads/view';

const MOST_CHOICES = 50;

/** The campus's next lessons that the lead has not booked, those of the course it asked for first. */
export async function trialChoices(
  { db, unruled, today }: Context,
  lead: LeadRow,
  keyword: Keyword,
): Promise<TrialChoice[]> {
  const booked = db
    .selectFrom('trial')
    .select('classLessonId')
    .where('leadId', '=', lead.id)
    .where('classLessonId', 'is not', null);
  const lessons = await classLessonView(db)
    .innerJoin('course', 'course.id', 'class.courseId')
    .select('course.title as courseName')
    .where('class.isOneToOne', '=', 0)
    .where('classLesson.campusId', '=', lead.schoolId)
    .where('classLesson.day', '>=', today)
    .where('classLesson.id', 'not in', booked)
    .where(anyOf([nameMatches('class.name', keyword), nameMatches('course.title', keyword)]))
    .orderBy(sql`case when course.title = ${lead.interestCourseName ?? ''} then 0 else 1 end`)
    .orderBy(IN_TIME_ORDER)
    .limit(MOST_CHOICES)
    .execute();
  return withFreePlaces(unruled, lessons);
}
