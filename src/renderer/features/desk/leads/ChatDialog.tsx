import { Flex, Input, Radio } from 'antd';
import { useState, type ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { CHAT_TYPES, chatResults, Lead, leadChats, type LeadChat } from '@shared/desk';
import { useSession } from '@base/login/session';
import { DateInput, optionsOf } from '@kit/controls';
import { Field, RecordDialog, StoredName } from '@kit/form';
import { useToday } from '@kit/hooks';
import { RecruiterSelect } from './parts';

const ChatField = Field<keyof InputOf<typeof leadChats.add>>;
const OTHER = '其他';

interface TypeProps {
  id?: string;
  value?: string;
  onChange?: (value: string) => void;
}

function ChatTypeInput({ id, value = '', onChange }: TypeProps): ReactNode {
  const [isOther, setIsOther] = useState(value !== '' && !CHAT_TYPES.includes(value));
  function choose(type: string): void {
    setIsOther(type === OTHER);
    onChange?.(type === OTHER ? '' : type);
  }
  return (
    <Flex gap={8} wrap align="center" style={{ minHeight: 32 }}>
      <Radio.Group
        id={id}
        options={[...CHAT_TYPES, OTHER]}
        value={isOther ? OTHER : value}
        onChange={({ target }) => choose(String(target.value))}
      />
      {isOther && (
        <Input
          autoFocus
          aria-label="其他沟通方式"
          placeholder="如 家访"
          style={{ width: 110 }}
          value={value}
          onChange={({ target }) => onChange?.(target.value)}
        />
      )}
    </Flex>
  );
}

export function ChatDialog({ lead, row }: { lead: Lead; row?: LeadChat }): ReactNode {
  const { user } = useSession();
  const today = useToday();
  // This chat is the follow-up that was due; one planned for later still stands.
  const nextFollowDate = (lead.nextFollowDate ?? '') > today ? lead.nextFollowDate : null;
  return (
    <RecordDialog
      title={`${row ? '编辑' : '添加'}沟通记录：${lead.name}`}
      records={leadChats}
      row={row}
      defaults={{ leadId: lead.id, teacherId: user.id, chatDay: today, nextFollowDate }}
      width={780}
    >
      <ChatField name="teacherId" label="沟通教师" required>
        <RecruiterSelect
          schoolId={lead.schoolId}
          known={<StoredName<LeadChat> field="teacherName" />}
        />
      </ChatField>
      <ChatField name="chatDay" label="沟通时间" required as={DateInput} />
      {!row && (
        <ChatField name="nextFollowDate" label="下次跟进" tooltip="不填就不再提醒跟进">
          <DateInput />
        </ChatField>
      )}
      <ChatField name="chatType" label="沟通方式" span="double" required as={ChatTypeInput} />
      <ChatField name="chatResult" label="沟通效果" required>
        <Radio.Group options={optionsOf(chatResults)} />
      </ChatField>
      <ChatField name="detail" label="沟通内容" span="wide">
        <Input.TextArea autoSize={{ minRows: 3, maxRows: 8 }} />
      </ChatField>
    </RecordDialog>
  );
}
