import { useRef, useState } from 'react';
import { PaperState } from '@shared/curriculum';
import type { PaperEndpoints } from '@shared/study';
import { feedback } from '@base/feedback';
import { useFetch } from '@kit/api';

interface Queue {
  /** The paper that is open for marking. */
  id: string | undefined;
  open: (id: string) => void;
  next: () => Promise<void>;
  close: () => void;
}

/** Goes through the papers that wait under a list's filters, oldest first, each once. */
export function useQueue(list: PaperEndpoints['list'], filters: Record<string, unknown>): Queue {
  const fetchOnce = useFetch();
  const [id, setId] = useState<string>();
  const seen = useRef(new Set<string>());

  function open(opened: string): void {
    seen.current.add(opened);
    setId(opened);
  }

  function close(): void {
    seen.current.clear();
    setId(undefined);
  }

  async function next(): Promise<void> {
    const page = await fetchOnce(list, {
      ...filters,
      state: PaperState.waiting,
      column: 'createTime',
      order: 'asc',
      pageNo: 1,
      pageSize: seen.current.size + 1,
    });
    const waiting = page?.records.find((paper) => !seen.current.has(paper.id));
    if (waiting) return open(waiting.id);
    close();
    if (page?.total === 0) feedback.success('没有待批改的答卷了');
    else if (page) feedback.warning(`还有 ${page.total} 份跳过的答卷没有批改`);
  }

  return { id, open, next, close };
}
