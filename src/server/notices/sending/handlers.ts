import { sql } from 'kysely';
import { dayIn } from '@shared/platform';
import type { notices } from '@shared/notices';
import {
  anyOf,
  can,
  mapPage,
  nameMatches,
  paginate,
  Refusal,
  type Context,
  type Handlers,
} from '@server/platform';
import { maySetUpServices } from '@server/admin';
import { studentMatches } from '@server/students';
import {
  classLessonView,
  requireClass,
  requireClassLesson,
  type ClassLessonRow,
} from '@server/teaching';
import { queueNotice, type Notice } from './queue';

type Request = Pick<Notice, 'studentId' | 'batchId'> & {
  classId: string;
  lessonId?: string | null;
};

function nextLessonOf({ db, now }: Context, classId: string): Promise<ClassLessonRow | undefined> {
  return classLessonView(db)
    .where('class.id', '=', classId)
    .where((eb) =>
      eb('classLesson.day', '>', dayIn(now)).or(
        eb('classLesson.day', '=', dayIn(now)).and(
          'classLesson.beginTime',
          '>=',
          now.slice(11, 16),
        ),
      ),
    )
    .orderBy('classLesson.day')
    .orderBy('classLesson.beginTime')
    .executeTakeFirst();
}

/** About the lesson named, or else the next one; a class not yet scheduled begins on its first day. */
const send =
  (kind: Notice['kind']) =>
  async ({ classId, lessonId, ...audience }: Request, context: Context): Promise<boolean> => {
    const target = await requireClass(context, classId);
    const lesson = lessonId
      ? await requireClassLesson(context.db, lessonId, classId)
      : await nextLessonOf(context, classId);
    const occasion = lesson ?? {
      startDate: target.startClassTime,
      beginTime: target.goCourseBeginTime,
      classroomName: target.classroomName,
    };
    if (occasion.startDate < context.today)
      throw new Refusal(lesson ? '这节课已经上过了' : '这个班没有还没上的课，请先排课');
    const rollOf = kind === 'lessonBegin' ? lesson?.id : undefined;
    return queueNotice(context, { ...audience, kind, target, occasion, rollOf });
  };

export const noticeHandlers: Handlers<typeof notices> = {
  classBegin: send('classBegin'),
  classBeginToStudent: send('classBegin'),
  classChange: send('classChange'),
  lessonBegin: send('lessonBegin'),

  async list(input, { db, caller }) {
    const { keyword } = input;
    let messages = db
      .selectFrom('message')
      .innerJoin('student', 'student.id', 'message.studentId')
      .leftJoin('class', 'class.id', 'message.classId')
      .leftJoin('account', 'account.id', 'message.senderId')
      .selectAll('message')
      .select([
        'message.campusId as schoolId',
        sql<string>`coalesce(class.name, '')`.as('className'),
        'student.name as studentName',
        'student.phone',
        sql<string>`coalesce(realname, '自动发送')`.as('senderName'),
      ])
      // One of a class that the data rules hide goes with it.
      .where((eb) => eb('message.classId', 'is', null).or('class.id', 'is not', null))
      .where(anyOf([studentMatches(keyword, caller), nameMatches('class.name', keyword)]));
    if (!can(caller, 'notice:list')) messages = messages.where('senderId', '=', caller.id);
    const page = await paginate(db, messages, input);
    return mapPage(page, (row) => ({
      ...row,
      classId: row.classId ?? '',
      wechatError: maySetUpServices(caller) ? row.wechatError : null,
    }));
  },
};
