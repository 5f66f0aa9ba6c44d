// Number N of a class stands for its course's Nth lesson, so a change to the course reaches its classes.
import { sql, type RawBuilder } from 'kysely';
import { runsOf } from '@shared/curriculum';
import { foresee, lookUp, Refusal, type Context, type Foreseen } from '@server/platform';
import { lessonsOfCourse } from './view';

const IDS_A_STATEMENT = 1000;

/** A title that was only written after the lesson was held is a label, not a record of what was taught. */
const wasTaughtBy = (today: string): RawBuilder<boolean> =>
  sql`coalesce("classLesson"."rollCallTime" >= lesson."createTime",
    "classLesson"."day" < ${today} and "classLesson"."day" >= substr(lesson."createTime", 1, 10))`;

interface Link {
  id: string;
  number: number;
  lessonId: string | null;
  wasTaught: unknown;
}

interface TitledLink extends Link {
  classId: string;
  className: string;
  schoolName: string | null;
  /** Before the change. */
  title: string | null;
  day: string;
  rollCallTime: string | null;
}

/** What was taught stays where it is; the other lessons fill the other numbers in order. */
function relinked<Own extends Link>(links: Own[], lessonIds: string[]): Own[] {
  const taught = links.filter(({ wasTaught }) => wasTaught);
  const toCome = lessonIds.filter((id) => !taught.some(({ lessonId }) => lessonId === id));
  return links.flatMap((link) => {
    const taughtBefore = taught.filter(({ number }) => number < link.number).length;
    const lessonId = toCome[link.number - 1 - taughtBefore] ?? null;
    return link.wasTaught || lessonId === link.lessonId ? [] : { ...link, lessonId };
  });
}

function append<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
}

function linksIn({ unruled, today }: Context, courseId: string): Promise<TitledLink[]> {
  return unruled
    .selectFrom('classLesson')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .leftJoin('lesson', 'lesson.id', 'classLesson.lessonId')
    .select(['classLesson.id', 'classId', 'number', 'lessonId', 'day', 'rollCallTime'])
    .select(['class.name as className', 'lesson.title', wasTaughtBy(today).as('wasTaught')])
    .select(lookUp('department', 'name', 'class.campusId').as('schoolName'))
    .where('class.courseId', '=', courseId)
    .orderBy('classId')
    .orderBy('number')
    .execute();
}

function byClassOf(links: TitledLink[]): TitledLink[][] {
  const groups = new Map<string, TitledLink[]>();
  for (const link of links) append(groups, link.classId, link);
  return [...groups.values()];
}

const isPast = ({ day, rollCallTime }: TitledLink, today: string): boolean =>
  day < today || rollCallTime !== null;

function listed(title: string, links: TitledLink[]): Foreseen {
  const affected = byClassOf(links).map((own) => ({
    text: `${own[0]?.schoolName} ${own[0]?.className}：第 ${runsOf(own.map(({ number }) => number))} 节`,
    link: own[0] && { to: 'class' as const, id: own[0].classId },
  }));
  return { title, affected };
}

export function foreseeRenaming(
  context: Context,
  { id, courseId }: { id: string; courseId: string },
): Promise<void> {
  return foresee(context, async () => ({
    ...listed(
      '这些已经上过的课，名称也会跟着改',
      (await linksIn(context, courseId)).filter(
        (link) => link.lessonId === id && isPast(link, context.today),
      ),
    ),
    advice: '如果是要换成别的内容，请返回，另外新增一个课节。',
  }));
}

export async function relinkClasses(context: Context, courseId: string): Promise<void> {
  const { db, today } = context;
  const lessonIds = (await lessonsOfCourse(db, courseId)).map(({ id }) => id);
  const changed = byClassOf(await linksIn(context, courseId)).flatMap((own) =>
    relinked(own, lessonIds),
  );
  const retitled = changed.filter(({ title }) => title !== null);
  await foresee(context, () => [
    {
      ...listed(
        '这些已经上过的课会换成别的课节名称',
        retitled.filter((link) => isPast(link, today)),
      ),
      advice: '它们的名称是上课之后才补写的，所以跟着课程的顺序走。',
    },
    listed(
      '这些还没上的课会换成别的课节',
      retitled.filter((link) => !isPast(link, today)),
    ),
  ]);

  const byLesson = new Map<string | null, string[]>();
  for (const { id, lessonId } of changed) append(byLesson, lessonId, id);
  for (const [lessonId, ids] of byLesson) {
    while (ids.length > 0)
      await db
        .updateTable('classLesson')
        .set({ lessonId })
        .where('id', 'in', ids.splice(0, IDS_A_STATEMENT))
        .execute();
  }
}

/** Frees a lesson that is about to be deleted from the classes and templates that plan to teach it. */
export async function unlink(
  { db, today }: Context,
  { id, title }: { id: string; title: string },
): Promise<void> {
  const taught = await db
    .selectFrom('classLesson')
    .innerJoin('lesson', 'lesson.id', 'classLesson.lessonId')
    .select('classLesson.id')
    .where('lesson.id', '=', id)
    .where(wasTaughtBy(today))
    .limit(1)
    .executeTakeFirst();
  if (taught) throw new Refusal(`已有班级上过“${title}”，不能删除`);
  await db.updateTable('classLesson').set({ lessonId: null }).where('lessonId', '=', id).execute();
  await db.deleteFrom('timetableEvent').where('lessonId', '=', id).execute();
  await db.deleteFrom('courseEvent').where('lessonId', '=', id).execute();
}
