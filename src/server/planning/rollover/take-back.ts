import { authorise, foresee, hasRow, Refusal, updateRecord, type Context } from '@server/platform';
import { classHandlers, lessonsOf, requireClass, roomAt, type ClassRow } from '@server/teaching';
import { NEXT_CLASS, requireAllSuccessors, requireRollover, ROLLOVER } from './view';

const MOST_NAMED = 5;

async function whatRestsOn(
  { unruled }: Context,
  { id: classId }: ClassRow,
): Promise<string | undefined> {
  if (await hasRow(unruled, 'enrolment', { classId })) return '已有学员报名';
  if (await hasRow(unruled, 'waiting', { classId })) return '已有学员候补';
  if (await hasRow(unruled, 'renewal', { classId })) return '已邀请家长或登记了意向';
  if (await hasRow(unruled, 'nextClass', { sourceId: classId })) return '已加入下一次结转';
  const lessons = await lessonsOf(unruled, classId);
  if (lessons.some(({ rollCallTime }) => rollCallTime)) return '已经点过名';
  const roomOf = await roomAt(unruled, lessons);
  return lessons.some((lesson) => roomOf(lesson).takerIds.size > 0)
    ? '已有约课、补课或试听'
    : undefined;
}

/** Deletes the new classes, and leaves the draft as it was published. */
export async function takeBack({ id }: { id: string }, context: Context): Promise<void> {
  authorise(context.caller, 'clazz:delete');
  const { publishTime, termName } = await requireRollover(context.db, id);
  if (!publishTime) throw new Refusal('这次结转还是草稿，可能同事刚刚已经撤回');
  const rows = await requireAllSuccessors(context, id);
  const opened: ClassRow[] = [];
  for (const { classId } of rows) opened.push(await requireClass(context, classId ?? ''));

  const resting: string[] = [];
  for (const one of opened) {
    const what = await whatRestsOn(context, one);
    if (what) resting.push(`“${one.className}”${what}`);
  }
  if (resting.length > 0) {
    const more = resting.length > MOST_NAMED ? ` 等 ${resting.length} 个班` : '';
    throw new Refusal(
      `不能撤回：${resting.slice(0, MOST_NAMED).join('，')}${more}。请到“班级管理”里逐个调整`,
    );
  }

  await foresee(context, () => ({
    title: `“${termName}”的这些班级和它们的课会被删除`,
    advice: '保留的名额一并取消。草稿回到发布前的样子，发布后对这些班级的改动不会保留。',
    affected: opened.map(({ className, heldNumber }) => ({
      text: heldNumber > 0 ? `${className}：保留 ${heldNumber} 人` : className,
    })),
  }));
  for (const row of rows)
    await updateRecord(context, NEXT_CLASS, { id: row.id }, { classId: null });
  if (opened.length > 0)
    await classHandlers.removeMany(
      { ids: opened.map((one) => one.id) },
      { ...context, consequences: undefined },
    );
  await updateRecord(context, ROLLOVER, { id }, { publishTime: null });
}
