// A class's picture goes to other families, so it must show no child whose guardian has not agreed.
import { needsGuardianConsent } from '@shared/students';
import { everyCampus, findRows, type Db, type PublicContext } from '@server/platform';

export const IN_THE_ROOM = ['present', 'late', 'makeUp'] as const;

type Moment = Pick<PublicContext, 'db' | 'today'>;

interface Unconsented {
  id: string;
  name: string;
  lessonId: string;
  wasThere: boolean;
}

/** Those on the lessons' rolls who have no consent, or have it no longer. */
export async function unconsentedAt(
  { db, today }: Moment,
  lessonIds: readonly string[],
): Promise<Unconsented[]> {
  const rows = await everyCampus(db)
    .selectFrom('attendance')
    .innerJoin('student', 'student.id', 'attendance.studentId')
    .select(['student.id', 'name', 'birthday', 'classLessonId as lessonId', 'mark'])
    .where('classLessonId', 'in', ['', ...lessonIds])
    .where('consentGuardian', 'is', null)
    .orderBy('pinyin')
    .orderBy('student.id')
    .execute();
  return rows
    .filter(({ birthday }) => needsGuardianConsent(birthday, today))
    .map((row) => ({ ...row, wasThere: IN_THE_ROOM.some((mark) => mark === row.mark) }));
}

/** Their families have agreed to a trial, and to nothing more. */
export async function trialNamesAt(db: Db, lessonId: string): Promise<string[]> {
  const trying = await db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .select('lead.name')
    .where('classLessonId', '=', lessonId)
    .where('state', '!=', 'missed')
    .orderBy('trial.id')
    .execute();
  return trying.map(({ name }) => `${name}（试听）`);
}

/** Of classes' pictures, those that may show a child who had consent then and has none now. */
export async function withheldAmong(
  moment: Moment,
  pictures: readonly { id: string; lessonId: string }[],
): Promise<Set<string>> {
  const lessonIds = [...new Set(pictures.map(({ lessonId }) => lessonId))];
  const children = (await unconsentedAt(moment, lessonIds)).filter(({ wasThere }) => wasThere);
  const keptOut = await findRows(moment.db, 'keptOut', { fileId: pictures.map(({ id }) => id) });
  const pairs = new Set(keptOut.map(({ fileId, studentId }) => `${fileId} ${studentId}`));
  const withheld = pictures.filter(({ id, lessonId }) =>
    children.some((child) => child.lessonId === lessonId && !pairs.has(`${id} ${child.id}`)),
  );
  return new Set(withheld.map(({ id }) => id));
}
