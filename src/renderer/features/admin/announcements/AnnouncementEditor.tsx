import { Form, Select } from 'antd';
import type { ReactNode } from 'react';
import { labels, type InputOf } from '@shared/platform';
import { announcements, Category, type Announcement } from '@shared/admin';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { CampusSelect, CodeSelect, DateInput, textOptions } from '@kit/controls';
import { RichTextInput } from '@kit/display';
import { Field, joined, RecordDialog, type EditorProps } from '@kit/form';

const AnnouncementField = Field<keyof InputOf<typeof announcements.add>>;

const { ALL: _everyone, ...campusAudiences } = labels.msgType;

function Addressees(): ReactNode {
  const audience = Form.useWatch<string>('msgType');
  const { data: staff = [] } = useRead(announcements.addressees, audience === 'USER' ? {} : null);
  if (audience === 'CAMPUS') {
    return (
      <AnnouncementField
        key={audience}
        name="schoolIds"
        label="校区"
        required
        span="wide"
        {...joined()}
      >
        <CampusSelect mode="multiple" known="其他校区" />
      </AnnouncementField>
    );
  }
  return (
    audience === 'USER' && (
      <AnnouncementField
        key={audience}
        name="userIds"
        label="员工"
        required
        span="wide"
        {...joined()}
      >
        <Select
          mode="multiple"
          placeholder="姓名、首字母或账号"
          showSearch={{ optionFilterProp: ['label', 'initials'] }}
          labelRender={({ label }) => label ?? '其他员工'}
          options={staff.map(({ value, text, username, initials }) => ({
            value,
            initials,
            label: `${text}（${username}）`,
          }))}
        />
      </AnnouncementField>
    )
  );
}

export function AnnouncementEditor({ row }: EditorProps<Announcement>): ReactNode {
  const { isHeadOffice, campusId } = useSession();
  const defaults = {
    priority: 'L',
    msgCategory: Category.notice,
    msgType: isHeadOffice ? 'ALL' : 'CAMPUS',
    schoolIds: campusId,
  };

  return (
    <RecordDialog
      records={announcements}
      row={row}
      merging={{ lists: ['schoolIds', 'userIds'], parts: [['msgType', 'schoolIds', 'userIds']] }}
      columns={4}
      defaults={defaults}
    >
      <AnnouncementField name="titile" label="标题" required span="wide" />
      <AnnouncementField name="msgContent" label="正文" required span="wide">
        <RichTextInput label="正文" />
      </AnnouncementField>
      <AnnouncementField name="msgType" label="发给" required>
        <CodeSelect known={isHeadOffice ? labels.msgType : campusAudiences} />
      </AnnouncementField>
      <AnnouncementField name="priority" label="优先级">
        <CodeSelect known={labels.priority} />
      </AnnouncementField>
      <AnnouncementField name="msgCategory" label="类型">
        <Select options={textOptions(labels.msgCategory)} />
      </AnnouncementField>
      <AnnouncementField
        name="endTime"
        label="截止日期"
        tooltip="过了这一天，即使未读也不再提醒。可以不填。"
        as={DateInput}
      />
      <Addressees />
    </RecordDialog>
  );
}
