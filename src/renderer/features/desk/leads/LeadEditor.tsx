import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/platform';
import { leadLabels, leads, type Lead } from '@shared/desk';
import { useSession } from '@base/login/session';
import { CodeSelect, DateInput, useCan } from '@kit/controls';
import { CampusField, Field, RecordDialog, StoredName, type EditorProps } from '@kit/form';
import { BasicStudentFields, CUSTOM_MERGING, CustomInputs, ParentFields } from '@features/students';
import { Relatives } from './Relatives';
import { RecruiterSelect, SuggestedInput } from './parts';

const LeadField = Field<keyof InputOf<typeof leads.add>>;

function OwnerField({ row }: { row?: Lead }): ReactNode {
  const schoolId = Form.useWatch<string | undefined>('schoolId');
  const canAssign = useCan(leads.assign.access);
  return (
    <LeadField name="teacherId" label="负责老师">
      <RecruiterSelect
        allowClear
        schoolId={schoolId}
        known={<StoredName<Lead> field="teacherName" />}
        disabled={row && !canAssign}
      />
    </LeadField>
  );
}

export function LeadEditor({ row, onClose }: EditorProps<Lead>): ReactNode {
  const { user } = useSession();
  return (
    <RecordDialog
      records={leads}
      row={row}
      byCampus
      merging={CUSTOM_MERGING}
      defaults={{ teacherId: user.id }}
      width={1040}
      columns={6}
      onClose={onClose}
    >
      <BasicStudentFields focus="name" />
      <LeadField name="recruitWay" label="招生渠道">
        <SuggestedInput of="channels" />
      </LeadField>
      <LeadField name="interestCourseName" label="意向课程">
        <SuggestedInput of="courses" />
      </LeadField>
      <LeadField name="interestLevel" label="报名意愿">
        <CodeSelect allowClear known={leadLabels.interestLevel} />
      </LeadField>
      <CampusField />
      <OwnerField row={row} />
      <LeadField name="nextFollowDate" label="下次跟进" as={DateInput} />
      <ParentFields />
      <LeadField name="wechatNumber" label="微信/QQ" />
      <LeadField name="department" label="就读学校" />
      <LeadField name="address" label="家庭住址" span="double" />
      <LeadField name="remark" label="备注" span="double">
        <Input.TextArea autoSize={{ maxRows: 4 }} />
      </LeadField>
      <CustomInputs owner="lead" />
      <Relatives excludeId={row?.id} />
    </RecordDialog>
  );
}
