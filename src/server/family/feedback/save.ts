import type { z } from '@shared/platform';
import {
  mostPicturesFor,
  type FeedbackSheet,
  type lessonFeedback,
  type PartFields,
} from '@shared/family';
import {
  foresee,
  insertRecord,
  Refusal,
  updateRecord,
  type Context,
  type Parsed,
} from '@server/platform';
import { refuseIfAnonymised } from '@server/students';
import { unconsentedAt } from './consent';
import { attachPicture, discardPictures } from './pictures';
import { sheetOf } from './sheet';
import { FEEDBACK, isEmpty, partsOf, type StoredPart } from './view';

type Fields = z.output<typeof PartFields>;

/** With a context past data rules: a guest is in the room, and so is the teacher's to write of. */
async function requireWritable(context: Context, id: string): Promise<[FeedbackSheet, Context]> {
  const sheet = await sheetOf({ id }, context);
  if (sheet.whyLocked) throw new Refusal(sheet.whyLocked);
  return [sheet, { ...context, db: context.unruled }];
}

/** Gives the children who must not be in new pictures for the class, and names them to the teacher. */
async function keepOut(context: Context, sheet: FeedbackSheet): Promise<string[]> {
  await foresee(context, () => ({
    title: '全班的照片会发给这节课的每个家庭，里面不能有这些孩子',
    advice: '他们的监护人还没有同意。继续即表示照片里没有他们；也可以返回，换掉照片。',
    affected: sheet.keptOutNames.map((text) => ({ text })),
  }));
  const children = await unconsentedAt(context, [sheet.lesson.id]);
  return children.filter(({ wasThere }) => wasThere).map(({ id }) => id);
}

async function savePart(
  context: Context,
  sheet: FeedbackSheet,
  { studentId = null, version, text = null, pictureIds }: Fields,
  stored: StoredPart | undefined,
): Promise<void> {
  const child = sheet.children.find((one) => one.studentId === studentId);
  if (studentId && !child) throw new Refusal('有学员已不在这节课的名单里');
  const whom = child?.studentName ?? '全班';
  const held = stored?.pictures.map(({ id }) => id) ?? [];
  const added = pictureIds.filter((id) => !held.includes(id));
  const dropped = held.filter((id) => !pictureIds.includes(id));
  if (text === (stored?.text ?? null) && added.length + dropped.length === 0) return;

  if (version !== (stored?.version ?? 0))
    throw new Refusal(`给${whom}的反馈已由${stored?.teacherName ?? '同事'}修改，您写的还没有发出`);
  const most = mostPicturesFor(studentId);
  if (pictureIds.length > most) throw new Refusal(`给${whom}的照片最多 ${most} 张`);
  await refuseIfAnonymised(context.unruled, studentId);
  if (child?.lacksConsent && added.length > 0)
    throw new Refusal(`${whom}还没有登记监护人的同意，不能发照片`);

  const { id: classLessonId, clazzId: classId, schoolId: campusId } = sheet.lesson;
  const columns = { text, teacherName: context.caller.realname };
  if (stored) await updateRecord(context, FEEDBACK, { id: stored.id, isRelinked: true }, columns);
  const feedbackId =
    stored?.id ??
    (await insertRecord(context, 'feedback', {
      ...columns,
      campusId,
      classId,
      classLessonId,
      studentId,
    }));
  if (added.length + dropped.length > 0) {
    const [before, after] = [{ pictureCount: held.length }, { pictureCount: pictureIds.length }];
    context.changes.push({ table: 'feedback', id: feedbackId, campusId, before, after });
  }
  await discardPictures(context, dropped);
  const keptOutIds = !child && added.length > 0 ? await keepOut(context, sheet) : [];
  for (const id of added) await attachPicture(context, id, { feedbackId, keptOutIds });
}

export async function saveFeedback(
  { id, parts }: Parsed<typeof lessonFeedback.save>,
  ruled: Context,
): Promise<void> {
  const [sheet, context] = await requireWritable(ruled, id);
  if (new Set(parts.map(({ studentId }) => studentId ?? null)).size < parts.length)
    throw new Refusal('同一份反馈出现了两次');
  const stored = await partsOf(context, [id]);
  for (const part of parts) {
    const before = stored.find(({ studentId }) => studentId === (part.studentId ?? null));
    await savePart(context, sheet, part, before);
  }
}

export async function withdrawFeedback({ id }: { id: string }, ruled: Context): Promise<void> {
  const [, context] = await requireWritable(ruled, id);
  const parts = (await partsOf(context, [id])).filter((part) => !isEmpty(part));
  if (parts.length === 0) throw new Refusal('这节课没有发出的反馈');
  for (const part of parts) {
    const columns = { text: null, teacherName: context.caller.realname };
    await updateRecord(context, FEEDBACK, { id: part.id, isRelinked: true }, columns);
    await discardPictures(
      context,
      part.pictures.map((picture) => picture.id),
    );
  }
}
