import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import type { InputOf } from '@shared/contract/endpoint';
import { AddressFields, examAddresses, type ExamCampus } from '@shared/contract/exam-addresses';
import { useSession } from '../../app/session';
import { useRead } from '../../kit/api/use-read';
import { CampusField } from '../../kit/form/CampusField';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog, type EditorProps } from '../../kit/form/RecordDialog';
import { isSame, type Values } from '../../kit/form/use-command-form';
import { NumberInput, PhoneInput } from '../../kit/inputs/typed-inputs';
import type { ExamProps } from '../exams/parts';

const AddressField = Field<keyof InputOf<typeof examAddresses.add>>;
const FIELD_NAMES = AddressFields.keyof().options;

function addressAt(entries: ExamCampus[], campusId: string | undefined): Values {
  const entry = entries.find(({ schoolId }) => schoolId === campusId);
  return Object.fromEntries(FIELD_NAMES.map((name) => [name, entry?.[name]]));
}

/** With a row, head office's edit of it. Without, a campus gives or changes its own. */
export function AddressDialog({
  exam,
  row,
  onClose,
}: ExamProps & EditorProps<ExamCampus>): ReactNode {
  const { campusId, campuses } = useSession();
  const scope = { examinationId: exam.id };
  const { data } = useRead(
    examAddresses.list,
    { ...scope, pageSize: campuses.length || 1 },
    { uncached: true },
  );
  if (!data) return null;

  return (
    <RecordDialog
      title={row && `编辑收件地址：${row.schoolName}`}
      records={examAddresses}
      row={row}
      byCampus
      defaults={{ ...scope, ...addressAt(data.records, campusId) }}
      onClose={onClose}
    >
      {!row && <OwnCampusField entries={data.records} />}
      <AddressField name="testPaperReceiverName" label="收件人" required>
        <Input data-focus-first={campusId} />
      </AddressField>
      <AddressField name="testPaperReceiverPhoneNumber" label="收件人电话" required>
        <PhoneInput />
      </AddressField>
      <AddressField name="numberOfPaperPraise" label="纸质喜报份数">
        <NumberInput suffix="份" />
      </AddressField>
      <AddressField name="testPaperReceivingProvince" label="省份" required>
        <Input />
      </AddressField>
      <AddressField name="testPaperReceivingCity" label="城市" required>
        <Input />
      </AddressField>
      <AddressField name="testPaperReceivingDistrict" label="区县">
        <Input />
      </AddressField>
      <AddressField name="testPaperReceivingAddress" label="详细地址" required span="double">
        <Input />
      </AddressField>
      <AddressField name="testPaperReceivingPostcode" label="邮编">
        <Input />
      </AddressField>
    </RecordDialog>
  );
}

function OwnCampusField({ entries }: { entries: ExamCampus[] }): ReactNode {
  const form = Form.useFormInstance();
  const previous = Form.useWatch<string | undefined>('schoolId');

  // What was typed stays, but one campus's stored address must not stand under another's name.
  function showAddress(schoolId: string): void {
    const [shown, next] = [addressAt(entries, previous), addressAt(entries, schoolId)];
    for (const name of FIELD_NAMES)
      if (isSame(form.getFieldValue(name), shown[name])) form.setFieldValue(name, next[name]);
  }
  return (
    <div className="wide form-grid">
      <CampusField onChange={showAddress} />
    </div>
  );
}
