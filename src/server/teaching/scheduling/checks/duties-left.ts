import { sql, type RawBuilder } from 'kysely';
import { postsByDuty, UserStatus, type Duty } from '@shared/platform';
import { foresee, unscoped, type Context, type Foreseen } from '@server/platform';
import { classLessonView, type ClassLessonRow } from '../view';

/** By the column `day`, the account will be frozen, past its last day, in another post or at another campus. */
function isGone(duty: Duty, campusId: string, day: string): RawBuilder<boolean> {
  return unscoped`(account.status != ${UserStatus.active} or account."lastDay" < ${sql.ref(day)}
    or account.post is null or account.post not in (${sql.join(postsByDuty[duty])})
    or not exists (select 1 from "accountDepartment" member
      where member."userId" = account.id and member."departmentId" = ${sql.ref(campusId)}))`;
}

function lessonsLeft({ db, today }: Context, ids: string[]): Promise<ClassLessonRow[]> {
  return classLessonView(db)
    .innerJoin('account', 'account.id', 'classLesson.teacherId')
    .where('classLesson.teacherId', 'in', ids)
    .where('classLesson.day', '>=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .where(isGone('teacher', 'classLesson.campusId', 'classLesson.day'))
    .orderBy('classLesson.day')
    .orderBy('classLesson.id')
    .execute();
}

function describedLessons(lessons: ClassLessonRow[]): Foreseen {
  const affected = lessons.flatMap((first) => {
    const { clazzId, clazzName, teacherId, teacherName, startDate } = first;
    const own = lessons.filter((one) => one.clazzId === clazzId && one.teacherId === teacherId);
    const text = `${clazzName}：${teacherName}，${startDate} 起 ${own.length} 节`;
    return own[0] === first ? { text, link: { to: 'schedule' as const, id: clazzId } } : [];
  });
  return {
    title: `还有 ${lessons.length} 节课排给了届时不再任教的教师`,
    advice: '这些课不会自动换人。点班级可以去更换教师。',
    affected,
  };
}

interface ClassLeft {
  id: string;
  name: string;
  realname: string;
  endDate: string;
}

/** Unfinished classes whose 教务老师 will not see them to their end. */
function classesLeft({ db, today }: Context, ids: string[]): Promise<ClassLeft[]> {
  return db
    .selectFrom('class')
    .innerJoin('account', 'account.id', 'class.classTeacherId')
    .select(['class.id', 'class.name', 'account.realname', 'class.endDate'])
    .where('class.classTeacherId', 'in', ids)
    .where('class.endDate', '>=', today)
    .where(isGone('classTeacher', 'class.campusId', 'class.endDate'))
    .orderBy('class.pinyin')
    .orderBy('class.id')
    .execute();
}

const describedClasses = (classes: ClassLeft[]): Foreseen => ({
  title: `还有 ${classes.length} 个班的教务老师将不再带班`,
  advice: '这些班不会自动换人。点班级可以去更换教务老师。',
  affected: classes.map(({ id, name, realname, endDate }) => ({
    text: `${name}：${realname}，${endDate} 结课`,
    link: { to: 'class', id },
  })),
});

/** Foresees the lessons and classes that a change to accounts leaves without them. */
export async function mindDuties(context: Context, ids: string[]): Promise<() => Promise<void>> {
  const known = [...(await lessonsLeft(context, ids)), ...(await classesLeft(context, ids))];
  const isNew = (left: { id: string }): boolean => !known.some(({ id }) => id === left.id);
  return async () => {
    await foresee(context, async () =>
      describedLessons((await lessonsLeft(context, ids)).filter(isNew)),
    );
    await foresee(context, async () =>
      describedClasses((await classesLeft(context, ids)).filter(isNew)),
    );
  };
}
