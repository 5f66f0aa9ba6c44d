import { openStored, Refusal, type PublicContext } from '@server/platform';
import { requireOwnPaper, type OwnPaper } from './sitting';

/** The picture of one question on a student's own paper. */
export async function openPicture(
  context: Pick<PublicContext, 'db' | 'now' | 'installation'>,
  own: OwnPaper,
  number: number,
): Promise<File> {
  const { id } = await requireOwnPaper(context, own);
  const file = await context.db
    .selectFrom('answer')
    .innerJoin('file', 'file.path', 'answer.image')
    .select(['file.name', 'file.storedAs', 'file.contentType'])
    .where('answer.paperId', '=', id)
    .where('answer.number', '=', number)
    .executeTakeFirst();
  const stored = file && (await openStored(context.installation.dataDir, file));
  if (!stored) throw new Refusal('无此图片');
  return stored;
}
