import {
  describeLeave,
  isInLeave,
  type LeaveSpan,
  type teacherLeave,
  type TeacherLeave,
} from '@shared/planning';
import {
  authorise,
  can,
  deleteRecords,
  everyCampus,
  findRows,
  foresee,
  insertRecord,
  paginate,
  Refusal,
  type Context,
  type Handlers,
} from '@server/platform';
import {
  changeLessons,
  handOver,
  isHeld,
  postponeToEnd,
  requireClass,
  requireSuitable,
  requireUnheld,
} from '@server/teaching';
import { byClass, describeLesson } from '../board/lessons';
import { requireTeacher } from '../hours/view';
import {
  isOpenIn,
  leaveView,
  lessonsIn,
  openLessonsIn,
  requireLeave,
  standInsFor,
  type Leave,
} from './view';

const CHANGED = '有的课刚被改过，已不在这次请假里。请核对后再试';

const beginOf = ({ startDate, startTime }: LeaveSpan): string =>
  `${startDate} ${startTime ?? '00:00'}`;
const endOf = ({ endDate, endTime }: LeaveSpan): string => `${endDate} ${endTime ?? '24:00'}`;

async function counted({ db, today }: Context, leave: Leave): Promise<TeacherLeave> {
  return { ...leave, openCount: (await openLessonsIn(db, leave, today)).length };
}

export const teacherLeaveHandlers: Handlers<typeof teacherLeave> = {
  async list(input, context) {
    const leaves = await leaveView(context, input.schoolId);
    const shown = input.withPast ? leaves : leaves.where('endDate', '>=', context.today);
    const page = await paginate(context.db, shown, input);
    const records = [];
    for (const leave of page.records) records.push(await counted(context, leave));
    return { ...page, records };
  },

  async lessons({ id }, context) {
    const { db, caller, today } = context;
    const leave = await requireLeave(context, id);
    const lessons = await lessonsIn(db, leave);
    const toStaff = lessons.filter(
      (lesson) => can(caller, 'clazz:schedule') && !isHeld(lesson, today),
    );
    const standInsAt = await standInsFor(context, toStaff);
    const everywhere = await openLessonsIn(everyCampus(db), leave, today);
    return {
      lessons: lessons.map((lesson) => ({
        ...lesson,
        isOpen: isOpenIn(leave, lesson, today),
        isHeld: isHeld(lesson, today),
        standIns: toStaff.includes(lesson) ? standInsAt(lesson) : [],
      })),
      elsewhereCount: everywhere.filter((one) => !lessons.some((seen) => seen.id === one.id))
        .length,
    };
  },

  async add({ teacherId, startDate, startTime = null, endTime = null, ...input }, context) {
    await requireTeacher(context, teacherId);
    const span = { startDate, startTime, endDate: input.endDate ?? startDate, endTime };
    const twin = (await findRows(context.db, 'teacherLeave', { teacherId })).find(
      (other) => beginOf(other) < endOf(span) && beginOf(span) < endOf(other),
    );
    if (twin) throw Refusal.at('startDate', `这位教师已经请了 ${describeLeave(twin)} 的假`);
    const id = await insertRecord(context, 'teacherLeave', {
      teacherId,
      ...span,
      reason: input.reason,
    });
    return counted(context, await requireLeave(context, id));
  },

  async assign({ id, standIns }, context) {
    const leave = await requireLeave(context, id);
    const lessons = await lessonsIn(context.db, leave);
    const chosen = standIns.map(({ lessonId, teacherId: standInId }) => {
      const lesson = lessons.find((one) => one.id === lessonId);
      if (!lesson) throw new Refusal(CHANGED);
      requireUnheld(lesson, context.today);
      return { ...lesson, standInId };
    });
    await foresee(context, () => ({
      title: '这些课已经有人代，会换人',
      affected: chosen
        .filter(
          ({ teacherId, standInId }) => ![leave.teacherId, standInId].includes(teacherId ?? ''),
        )
        .map((lesson) => describeLesson(lesson, lesson.teacherName)),
    }));
    for (const [target, own] of await byClass(context, chosen)) {
      for (const { standInId } of own)
        await requireSuitable(context.db, target, 'teacher', standInId);
      const changes = own.map((lesson) =>
        handOver(lesson, target, { id: lesson.id, teacherId: lesson.standInId }),
      );
      await changeLessons(context, target, changes);
    }
  },

  async postpone({ id, lessonIds }, context) {
    const leave = await requireLeave(context, id);
    const open = await openLessonsIn(context.db, leave, context.today);
    const chosen = open.filter((lesson) => lessonIds.includes(lesson.id));
    if (chosen.length === 0 || chosen.length < lessonIds.length) throw new Refusal(CHANGED);
    const leaves = await findRows(context.db, 'teacherLeave', { teacherId: leave.teacherId });
    const ends = new Map<string, string>();
    for (const [target, own] of await byClass(context, chosen)) {
      const ids = own.map((lesson) => lesson.id);
      await postponeToEnd(context, target, ids, (slot) =>
        leaves.some((one) => isInLeave(one, slot)),
      );
      ends.set(target.id, (await requireClass(context, target.id)).startClassEndTime);
    }
    await foresee(context, () => ({
      title: '这些课当天不上，后面的课节依次顺延',
      affected: chosen.map((lesson) =>
        describeLesson(lesson, `改为 ${ends.get(lesson.clazzId)} 结课`),
      ),
    }));
  },

  async withdraw({ id, givesBack }, context) {
    const { db, caller, now, today } = context;
    const leave = await requireLeave(context, id);
    const { teacherId, teacherName } = leave;
    await deleteRecords(context, { table: 'teacherLeave', label: '请假记录' }, [id]);
    // One that has begun is the stand-in's to be paid for, however late its roll is called.
    const coveredIn = async (reach: Context['db']): ReturnType<typeof lessonsIn> =>
      (await lessonsIn(reach, leave)).filter(
        (one) => one.teacherId !== teacherId && !isHeld(one, today) && one.startDateTime > now,
      );
    const covered = await coveredIn(db);
    const hidden = (await coveredIn(everyCampus(db))).length - covered.length;
    await foresee(context, () => ({
      title: '其他校区或班级的代课不变',
      affected: hidden > 0 ? [{ text: `还有 ${hidden} 节，请告诉那里的教务` }] : [],
    }));
    if (!givesBack)
      return foresee(context, () => ({
        title: `已有 ${covered.length} 节课安排了代课`,
        advice: '“仍然继续”只撤销请假，这些课仍由代课教师上。',
        affected: covered.map((lesson) => describeLesson(lesson, lesson.teacherName)),
        waysOut: can(caller, 'clazz:schedule')
          ? [{ label: `把课还给${teacherName}`, input: { givesBack: true } }]
          : [],
      }));

    authorise(caller, 'clazz:schedule');
    for (const [target, own] of await byClass(context, covered)) {
      await requireSuitable(db, target, 'teacher', teacherId);
      await changeLessons(
        context,
        target,
        own.map((lesson) => ({ id: lesson.id, teacherId })),
      );
    }
  },
};
