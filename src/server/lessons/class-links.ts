// Number N of a class stands for its course's Nth lesson, so a change to the course reaches its classes.
import { sql } from 'kysely';
import { ignoringRules } from '../data-rules/enforce';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';
import { lessonsOfCourse } from './view';

const IDS_A_STATEMENT = 1000;

/** A title that was only written after the roll call is a label, not a record of what was taught. */
const WAS_TAUGHT = sql<boolean>`"classLesson"."rollCallTime" >= lesson."createTime"`;

interface Link {
  id: string;
  number: number;
  lessonId: string | null;
  wasTaught: unknown;
}

/** What was taught stays where it is; the other lessons fill the other numbers in order. */
function relinked(links: Link[], lessonIds: string[]): Link[] {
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

export async function relinkClasses(db: Db, courseId: string): Promise<void> {
  const lessonIds = (await lessonsOfCourse(db, courseId)).map(({ id }) => id);
  const links = await ignoringRules(db)
    .selectFrom('classLesson')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .leftJoin('lesson', 'lesson.id', 'classLesson.lessonId')
    .select(['classLesson.id', 'classId', 'number', 'lessonId', WAS_TAUGHT.as('wasTaught')])
    .where('class.courseId', '=', courseId)
    .execute();
  const byClass = new Map<string, Link[]>();
  for (const link of links) append(byClass, link.classId, link);

  const byLesson = new Map<string | null, string[]>();
  for (const ofClass of byClass.values())
    for (const { id, lessonId } of relinked(ofClass, lessonIds)) append(byLesson, lessonId, id);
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
export async function unlink(db: Db, { id, title }: { id: string; title: string }): Promise<void> {
  const taught = await db
    .selectFrom('classLesson')
    .innerJoin('lesson', 'lesson.id', 'classLesson.lessonId')
    .select('classLesson.id')
    .where('lesson.id', '=', id)
    .where(WAS_TAUGHT)
    .limit(1)
    .executeTakeFirst();
  if (taught) throw new Refusal(`已有班级上过“${title}”，不能删除`);
  await db.updateTable('classLesson').set({ lessonId: null }).where('lessonId', '=', id).execute();
  await db.deleteFrom('timetableEvent').where('lessonId', '=', id).execute();
  await db.deleteFrom('courseEvent').where('lessonId', '=', id).execute();
}
