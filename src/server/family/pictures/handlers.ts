import { sql } from 'kysely';
import { scaleOf } from '@shared/money';
import type { familyPictures, PictureHeading } from '@shared/family';
import {
  findRows,
  lookUp,
  organisationNameOf,
  rowsWith,
  sumAs,
  type Context,
  type Db,
  type Handlers,
  type LinkedChild,
  type Produced,
} from '@server/platform';
import { familyOf, requireStudent } from '@server/students';
import { ofVisibleCharges, standingUses } from '@server/money';
import { balancesOf, comingLessonsOf } from '../page/home';

type Account = Produced<typeof familyPictures.statement>['children'][number];

const [USES_SHOWN, PAYMENTS_SHOWN] = [10, 5];

async function headingOf({ db, caller, now }: Context): Promise<PictureHeading> {
  const campuses = await findRows(db, 'department', { id: caller.campusIds }, ['name']);
  return {
    organisationName: (await organisationNameOf(db)) ?? '',
    now,
    campusNames: caller.isHeadOffice ? null : campuses.map(({ name }) => name).toSorted(),
  };
}

/** The student, and the siblings who are in the caller's reach and not archived. */
async function childrenAround(db: Db, studentId: string): Promise<LinkedChild[]> {
  await requireStudent(db, studentId);
  return rowsWith(db, 'student', { id: await familyOf(db, studentId) })
    .select(['id', 'name', 'campusId'])
    .where((eb) => eb('archiveTime', 'is', null).or('id', '=', studentId))
    .orderBy('id')
    .execute();
}

async function latestUsesOf(db: Db, studentId: string): Promise<Account['uses']> {
  const visible = rowsWith(db, 'lessonUse', { studentId }).select('id').where(ofVisibleCharges(db));
  const standing = await standingUses(db, sql`id in ${visible}`);
  const uses = await rowsWith(db, 'lessonUse', { id: standing.map(({ id }) => id) })
    .innerJoin('classLesson', 'classLesson.id', 'lessonUse.classLessonId')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .select(['classLesson.day', 'class.name as className', 'lessonUse.size'])
    .select(lookUp('charge', 'kind', 'lessonUse.chargeId').as('kind'))
    .orderBy('classLesson.day', 'desc')
    .orderBy('lessonUse.id', 'desc')
    .limit(USES_SHOWN)
    .execute();
  return uses.map((use) => ({ ...use, lessonNumber: use.size / scaleOf(use.kind) }));
}

/** A receipt or a refund that was voided adds up to nothing. */
function latestPaymentsOf(db: Db, studentId: string): Promise<Account['payments']> {
  const received = sql<number>`case kind when 'refunded' then -amount else amount end`;
  return rowsWith(db, 'posting', { studentId })
    .select([sql<string>`substr(min("createTime"), 1, 10)`.as('day'), sumAs('amount', received)])
    .where('payMethod', 'is not', null)
    .groupBy(sql`coalesce("refundId", "receiptId", id)`)
    .having(sql`sum(${received})`, '<>', 0)
    .orderBy(sql`min(id)`, 'desc')
    .limit(PAYMENTS_SHOWN)
    .execute();
}

export const pictureHandlers: Handlers<typeof familyPictures> = {
  async statement({ studentId }, context) {
    const { db } = context;
    const children = [];
    for (const child of await childrenAround(db, studentId))
      children.push({
        ...(await balancesOf(context, child)),
        uses: await latestUsesOf(db, child.id),
        payments: await latestPaymentsOf(db, child.id),
      });
    return { ...(await headingOf(context)), children };
  },

  async timetable({ studentId }, context) {
    const children = [];
    for (const { id, name } of await childrenAround(context.db, studentId))
      children.push({ studentId: id, name, lessons: await comingLessonsOf(context, id) });
    return { ...(await headingOf(context)), children };
  },
};
