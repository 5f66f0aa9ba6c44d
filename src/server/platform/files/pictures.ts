// A question's picture is kept for as long as a library or a paper shows it.
import type { Context } from '../calls/handler';
import { updateRows } from '../db/queries/rows';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import { findFile } from './visible';

export async function keepPicture(context: Context, path: string, field: string): Promise<void> {
  const file = await findFile(context, 'path', path);
  if (file?.status === 'picture') return;
  if (file?.status !== 'loose' || file.uploaderId !== context.caller.id)
    throw Refusal.at(field, '图片已失效，请移除后重新上传');
  if (!file.contentType.startsWith('image/')) throw Refusal.at(field, '请上传图片文件');
  await updateRows(context.db, 'file', { id: file.id }, { status: 'picture' });
}

/** Leaves the pictures that nothing shows any more to expire like any other upload. */
export async function releasePictures(db: Db): Promise<void> {
  await db
    .updateTable('file')
    .set({ status: 'loose' })
    .where('status', '=', 'picture')
    .where((eb) =>
      eb.and(
        (['question', 'answer'] as const).map((table) =>
          eb.not(
            eb.exists(eb.selectFrom(table).select('image').whereRef('image', '=', 'file.path')),
          ),
        ),
      ),
    )
    .execute();
}
