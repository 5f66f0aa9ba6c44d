import { Tag, Typography } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { labelOf } from '@shared/platform';
import { enquiries, replyStates, type Enquiry } from '@shared/family';
import { useSession } from '@base/login/session';
import { useCommand } from '@kit/api';
import { ActionLink } from '@kit/controls';
import { Hint, orNothing } from '@kit/display';
import { FilterBar, ListTable, timeColumn, useList, type Column, type Filter } from '@kit/list';
import { StudentLink } from '@features/students';
import { LeadLink } from '@features/desk';

function Child({ leadId, name, isNewLead, knownStudentId }: Enquiry): ReactNode {
  return (
    <>
      <LeadLink id={leadId} name={name} />
      <div>
        {knownStudentId ? (
          <StudentLink id={knownStudentId} name="（已是学员）" />
        ) : (
          !isNewLead && <Hint>以前登记过</Hint>
        )}
      </div>
    </>
  );
}

function Wish({ interestCourse, wantedLesson, trialId, note }: Enquiry): ReactNode {
  if (!interestCourse && !wantedLesson && !note) return orNothing(null);
  return (
    <>
      <div>{[interestCourse, note].filter(Boolean).join('：')}</div>
      {wantedLesson && (
        <Typography.Text type={trialId ? 'success' : 'warning'}>
          {trialId ? '已约试听' : '试听没约上或已取消'}：{wantedLesson}
        </Typography.Text>
      )}
    </>
  );
}

const columns: Column<Enquiry>[] = [
  timeColumn('createTime', '时间'),
  { field: 'name', title: '孩子', width: 100, wraps: true, as: Child },
  {
    field: 'phone',
    title: '家长',
    width: 116,
    wraps: true,
    render: ({ guardian, phone }) => (
      <>
        <div>{guardian}</div>
        {phone}
      </>
    ),
  },
  { field: 'note', title: '想了解', width: 260, wraps: true, as: Wish },
  {
    field: 'channel',
    title: '来源',
    width: 110,
    minor: true,
    render: ({ channel, referrerName }) => (referrerName ? `${referrerName}家推荐` : channel),
  },
  {
    field: 'isReplied',
    title: '状态',
    width: 76,
    render: ({ isReplied }) => (
      <Tag color={isReplied ? undefined : 'warning'}>{labelOf(replyStates, isReplied)}</Tag>
    ),
  },
];
const campusColumn: Column<Enquiry> = {
  field: 'schoolName',
  title: '校区',
  width: 96,
  minor: true,
};

const filters: Filter[] = [
  { kind: 'campus' },
  { kind: 'code', field: 'isReplied', label: '状态', known: replyStates },
];

export function Inbox(): ReactNode {
  const { campusFilter, campuses } = useSession();
  const isWaiting = useSearchParams()[0].has('waiting');
  const list = useList(enquiries.list, {}, { ...campusFilter, ...(isWaiting && { isReplied: 0 }) });
  const mark = useCommand(enquiries.mark);

  // One that a chat has answered has no mark to take back.
  const renderActions = ({ id, isReplied, replyTime }: Enquiry): ReactNode =>
    (!isReplied || replyTime) && (
      <ActionLink
        access={enquiries.mark.access}
        onClick={() => mark({ id, isReplied: !isReplied })}
      >
        {isReplied ? '改回待联系' : '联系过了'}
      </ActionLink>
    );

  return (
    <>
      <FilterBar list={list} search="姓名、拼音、手机尾号" filters={filters} />
      <ListTable
        list={list}
        columns={[...columns, campuses.length > 1 && campusColumn]}
        actions={{ width: 92, render: renderActions }}
        whenEmpty={
          isWaiting ? '都联系过了' : '还没有咨询。在“二维码”里做一个，印在海报上或发到朋友圈'
        }
      />
    </>
  );
}
