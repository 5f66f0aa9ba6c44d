import { familyRequestKinds, type RequestNews } from '@shared/family';
import { store } from '../store';
import { MOST_ALERTS_AT_ONCE, notify } from './notify';

/** Raises each of the families' requests once. Their ids rise with time. */
export function announceRequests(userId: string, news: RequestNews, onClick: () => void): void {
  const marks = store.get('alertedRequests');
  const newestId = news.latest[0]?.id ?? '';
  // What came before the user's first day at this computer is only counted.
  const mark = marks[userId] ?? newestId;
  const fresh = news.latest.filter(({ id }) => id > mark);
  if (fresh[0] ?? !(userId in marks))
    store.set('alertedRequests', { ...marks, [userId]: newestId });
  if (fresh.length > MOST_ALERTS_AT_ONCE) {
    const body = `${news.pendingCount} 条待处理，点击查看`;
    return void notify({ title: '有几条新的家长申请', body, onClick });
  }
  for (const { kind, status, studentName } of fresh)
    void notify({
      title: `${studentName}的家长：${familyRequestKinds[kind]}`,
      body: `${status === 'pending' ? '等前台处理' : '已按规则生效'}，点击查看`,
      onClick,
    });
}
