import type { Writer } from '@server/platform';
import { dropFromFamily, isRealName } from '@server/students';
import { isLiveStudent, type PersonRecord } from './child';
import { holdsAny } from './redaction';

/** 张奶奶 and 王女士 are too many people to be taken out of what is written about others. */
const FORM_OF_ADDRESS = /(奶奶|爷爷|外婆|外公|姥姥|姥爷|阿姨|叔叔|姑姑|舅舅|保姆|女士|先生|老师)$/;

export interface ErasedGuardians {
  ids: string[];
  /** Every name and phone that they have had. */
  words: string[];
  /** Those of the words that point to one person. */
  telling: string[];
}

type Details = { name?: string | null; phone?: string | null } | null;

/** Takes the child out of the family. Gives the guardians who went too, or had been removed before. */
export async function eraseGuardians(
  writer: Writer,
  records: readonly PersonRecord[],
): Promise<ErasedGuardians> {
  const { db } = writer;
  const dropped = [];
  for (const { id } of records.filter(isLiveStudent))
    dropped.push(...(await dropFromFamily(writer, id)));

  const changes = db.selectFrom('auditChange').where('tableName', '=', 'guardian');
  const removed = changes
    .select('recordId')
    .where(
      holdsAny(
        ['before', 'after'],
        records.map(({ id }) => id),
      ),
    )
    .where('recordId', 'not in', db.selectFrom('guardian').select('id'));
  const droppedIds = dropped.map(({ id }) => id);
  const logged = await changes
    .select(['before', 'after'])
    .where((eb) => eb('recordId', 'in', ['', ...droppedIds]).or('recordId', 'in', removed))
    .execute();
  const versions = [
    ...dropped,
    ...logged
      .flatMap(({ before, after }) => [before, after])
      .map((json) => JSON.parse(json) as Details),
  ];
  const words = [
    ...new Set(versions.flatMap((version) => [version?.name ?? [], version?.phone ?? []].flat())),
  ];
  const isTelling = (word: string): boolean =>
    /^\d+$/.test(word) || (isRealName(word) && !FORM_OF_ADDRESS.test(word));
  return { ids: droppedIds, words, telling: words.filter(isTelling) };
}
