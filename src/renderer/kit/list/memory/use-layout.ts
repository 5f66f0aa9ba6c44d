import { use, useState } from 'react';
import { DEFAULT_PAGE_SIZE, z } from '@shared/platform';
import { readStored, writeStored } from '@base/host/local-storage';
import { useSession } from '@base/login/session';
import { OwnTab } from '../../page/own-tab';

export const PAGE_SIZES = [10, 20, 30, 50, 100];

const PageSize = z.literal(PAGE_SIZES);

/** Under which this user's choices for a table of this page are stored. Every student's page shares one. */
export function useMemoryKey(table: string): string {
  const [page] = use(OwnTab).url.split('?');
  return `list:${useSession().user.id}:${page}:${table}`;
}

export function usePageSize(
  memoryKey: string,
  usual: number = DEFAULT_PAGE_SIZE,
): [number, (size: number) => void] {
  // One call may fill two tables of a page, which differ in their usual size.
  const key = `${memoryKey}:rows:${usual}`;
  const [size, setSize] = useState(() => readStored(key, PageSize) ?? usual);
  function change(wanted: number): void {
    setSize(wanted);
    if (wanted !== size) writeStored(key, wanted);
  }
  return [size, change];
}
