import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { scheduling, type CatalogueEntry, type Class } from '@shared/teaching';
import { notices } from '@shared/notices';
import { paths } from '@base/addresses/paths';
import { PageButton } from '@kit/controls';
import { useToday } from '@kit/hooks';
import { ListTable, useList, type Column } from '@kit/list';
import { durationColumn, numberColumn, whenOf } from '@features/teaching';
import { NoticeButton } from '@features/notices';

const columns: Column<CatalogueEntry>[] = [
  numberColumn,
  { field: 'title', title: '课节名称', width: 180 },
  { field: 'chapterName', title: '章节', width: 140 },
  {
    field: 'startDate',
    title: '上课时间',
    width: 216,
    render: ({ scheduled }) => (scheduled ? whenOf(scheduled) : '未排课'),
  },
  durationColumn,
];

export function LessonCatalogue({ target }: { target: Class }): ReactNode {
  const list = useList(scheduling.catalogue, { classId: target.id });
  const today = useToday();

  function renderActions({ id, title, scheduled }: CatalogueEntry): ReactNode {
    const notice = {
      type: 'link',
      input: { classId: target.id, lessonId: scheduled?.id ?? '' },
    } as const;
    const isComing = scheduled && scheduled.startDate >= today && !scheduled.rollCallTime;
    return (
      <>
        <Link to={paths.classLesson(target.id, id)}>详情</Link>
        {scheduled && scheduled.startDate <= today && (
          <PageButton type="link" access="rollCall:take" to={paths.rollCall(scheduled.id)}>
            {scheduled.rollCallTime ? '点名记录' : '点名'}
          </PageButton>
        )}
        {isComing && (
          <>
            <NoticeButton
              {...notice}
              endpoint={notices.lessonBegin}
              subject={`提醒全班家长“${title}”的时间和地点。`}
            >
              上课通知
            </NoticeButton>
            <NoticeButton
              {...notice}
              endpoint={notices.classChange}
              subject={`告诉全班家长，“${title}”改为 ${whenOf(scheduled)}。`}
            >
              调课通知
            </NoticeButton>
          </>
        )}
      </>
    );
  }

  return (
    <ListTable
      list={list}
      columns={columns}
      actions={{ width: 230, render: renderActions }}
      whenEmpty="这个班级没有课节"
    />
  );
}
