// The stored files that are no child's attachment. No move reads them.
import { both, type Permission, type SheetDefinition } from '@shared/platform';
import { zipPlaces } from '@shared/moving';
import { can, lookUp, type Context, type Db, type Tables } from '@server/platform';
import type { Outgoing } from '../rows';

interface Found extends Pick<Outgoing, 'name' | 'size' | 'storedAs' | 'contentType'> {
  /** The record that it belongs to, by its id and by what names its folder. */
  originId: string | null;
  owner?: string | null;
  day?: string | null;
}

interface Source {
  folder: string;
  needs: Permission;
  find: (db: Db) => Promise<Found[]>;
}

const FILE = ['file.name', 'size', 'storedAs', 'contentType'] as const;

/** The rest are uploads that no record has taken. A new kind of file fails to compile here. */
type Kind = Exclude<Tables['file']['status'], 'attached' | 'private' | 'loose'> | 'video';

const SOURCES: Record<Kind, Source> = {
  feedback: {
    folder: '课堂照片',
    needs: 'feedback:list',
    find: (db) =>
      db
        .selectFrom('file')
        .innerJoin('feedback', 'feedback.id', 'file.feedbackId')
        .select([...FILE, 'feedbackId as originId'])
        .select(lookUp('class', 'name', 'feedback.classId').as('owner'))
        .select(lookUp('classLesson', 'day', 'feedback.classLessonId').as('day'))
        .where('status', '=', 'feedback')
        .orderBy('file.id')
        .execute(),
  },
  expense: {
    folder: '收支凭据',
    needs: 'expense:approve',
    find: (db) =>
      db
        .selectFrom('file')
        .innerJoin('expense', 'expense.id', 'file.expenseId')
        .select([...FILE, 'expenseId as originId', 'day'])
        .select(lookUp('expenseCategory', 'name', 'expense.categoryId').as('owner'))
        .where('status', '=', 'expense')
        .orderBy('file.id')
        .execute(),
  },
  picture: {
    folder: '题目图片',
    needs: 'library:export',
    find: (db) =>
      db
        .selectFrom('file')
        .select([...FILE, 'path as originId'])
        .where('status', '=', 'picture')
        .orderBy('id')
        .execute(),
  },
  video: {
    folder: '视频',
    needs: 'video:list',
    async find(db) {
      const videos = await db.selectFrom('video').selectAll().orderBy('id').execute();
      return videos.flatMap(({ id, title, size, storedAs, contentType, unfinishedSince }) => {
        if (!storedAs || !contentType || unfinishedSince) return [];
        const extension = contentType === 'audio/mpeg' ? '.mp3' : '.mp4';
        const name = title.toLowerCase().endsWith(extension) ? title : title + extension;
        return { name, size: size ?? 0, storedAs, contentType, originId: id };
      });
    },
  },
};

export const FILE_LIST: SheetDefinition = {
  label: '文件清单',
  columns: [
    both('path', '压缩包里的位置', 'identifier'),
    both('fileName', '文件名', 'identifier'),
    both('originId', '所属的记录号，或题目里的图片地址', 'identifier'),
  ],
};

export const filesDeniedTo = ({ caller }: Context): string[] =>
  Object.values(SOURCES).flatMap(({ folder, needs }) =>
    can(caller, needs) ? [] : `${folder}：没有权限`,
  );

export async function referenceFiles({ db, caller }: Context): Promise<Outgoing[]> {
  const files: Outgoing[][] = [];
  for (const { folder, needs, find } of Object.values(SOURCES)) {
    const found = can(caller, needs) ? await find(db) : [];
    files.push(
      found.map(({ owner, day, originId, ...file }) => ({
        ...file,
        root: `${zipPlaces.reference}${folder}/`,
        folder: [day, owner].filter(Boolean).join(' '),
        cells: { originId },
      })),
    );
  }
  return files.flat();
}
