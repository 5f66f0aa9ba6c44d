import {
  contentTypeOf,
  discardFiles,
  findFile,
  findRow,
  findRows,
  insertRows,
  openStored,
  Refusal,
  rowsWith,
  storeFile,
  updateRows,
  type Context,
  type Db,
  type Job,
  type PublicContext,
  type Tables,
  type Writer,
} from '@server/platform';

type FileRow = Tables['file'];

const JPEG = 'image/jpeg';
/** Not the phone's own name for it, which may tell the time and the place. */
const NAME = '课堂照片.jpg';

/** Until it is sent it is its uploader's alone, and lasts a day. */
export async function storePicture(sent: File, { outside, commit }: Job): Promise<{ id: string }> {
  const file = new File([sent], NAME);
  if ((await contentTypeOf(file)) !== JPEG) throw Refusal.at('file', '照片须为 JPEG 格式');
  const path = await storeFile(outside, file, { isPrivate: true, commit });
  return rowsWith(outside.db, 'file', { path }).select('id').executeTakeFirstOrThrow();
}

/** Only what `storePicture` has checked: nothing else is private under this name. */
async function findUnsent(context: Context, id: string): Promise<FileRow | undefined> {
  const file = await findFile(context, 'id', id);
  return file?.status === 'private' && file.name === NAME && !file.heldFor ? file : undefined;
}

export async function attachPicture(
  context: Context,
  fileId: string,
  { feedbackId, keptOutIds }: { feedbackId: string; keptOutIds: readonly string[] },
): Promise<void> {
  const { db } = context;
  if (!(await findUnsent(context, fileId))) throw new Refusal('有照片已失效，请移除后重新添加');
  await updateRows(db, 'file', { id: fileId }, { status: 'feedback', feedbackId });
  await insertRows(
    db,
    'keptOut',
    keptOutIds.map((studentId) => ({ fileId, studentId })),
  );
}

export async function discardPictures(writer: Writer, ids: readonly string[]): Promise<void> {
  await discardFiles(writer, await findRows(writer.db, 'file', { id: ids }, ['id', 'storedAs']));
}

/** The part that a picture belongs to, if `db` has that part. */
export function partShowing(
  db: Db,
  pictureId: string,
): Promise<{ lessonId: string; studentId: string | null } | undefined> {
  return rowsWith(db, 'file', { id: pictureId })
    .innerJoin('feedback', 'feedback.id', 'file.feedbackId')
    .select(['classLessonId as lessonId', 'feedback.studentId'])
    .executeTakeFirst();
}

/** One answer for a picture that is absent and one that is not the asker's to see. */
export async function openPicture(
  { db, installation }: PublicContext,
  id: string,
  maySee: boolean,
): Promise<File> {
  const file = maySee && (await findRow(db, 'file', { id }));
  const stored = file && (await openStored(installation.dataDir, file));
  if (!stored) throw new Refusal('无此照片');
  return stored;
}

export async function openForStaff({ id }: { id: string }, context: Context): Promise<File> {
  const found = (await partShowing(context.db, id)) ?? (await findUnsent(context, id));
  return openPicture(context, id, Boolean(found));
}
