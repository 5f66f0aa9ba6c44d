import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { isSame, type InputOf, type ResultOf } from '@shared/platform';
import { AddressFields, examAddresses, splitAddress, type ExamCampus } from '@shared/exams';
import { useSession } from '@base/login/session';
import { useRead } from '@kit/api';
import { NumberInput, PhoneInput } from '@kit/controls';
import { CampusField, Field, Follow, RecordDialog, type EditorProps, type Values } from '@kit/form';
import type { ExamProps } from '../sittings/parts';

const AddressField = Field<keyof InputOf<typeof examAddresses.add>>;
const FIELD_NAMES = AddressFields.keyof().options;

type AddressAt = (campusId: string | undefined) => Values;
type OnFile = ResultOf<typeof examAddresses.onFile>;

/** What the campus has given for the exam, or else what 校区与部门 says of it. */
function addressesIn(entries: ExamCampus[], onFile: OnFile): AddressAt {
  return (campusId) => {
    const entry = entries.find(({ schoolId }) => schoolId === campusId);
    const given = Object.fromEntries(
      [...FIELD_NAMES, 'version' as const].map((name) => [name, entry?.[name]]),
    );
    if (entry?.testPaperReceivingInfo) return given;
    const { mobile, address } = onFile.find(({ id }) => id === campusId) ?? {};
    const { province, city, district, street } = splitAddress(address ?? '');
    return {
      ...given,
      testPaperReceiverPhoneNumber: mobile,
      testPaperReceivingProvince: province,
      testPaperReceivingCity: city,
      testPaperReceivingDistrict: district,
      testPaperReceivingAddress: street,
    };
  };
}

/** With a row, head office's edit of it. Without, a campus gives or changes its own. */
export function AddressDialog({ exam, row }: ExamProps & EditorProps<ExamCampus>): ReactNode {
  const { campusId, campuses } = useSession();
  const scope = { examinationId: exam.id };
  const { data } = useRead(
    examAddresses.list,
    { ...scope, pageSize: campuses.length || 1 },
    { uncached: true },
  );
  // Quietly, because other servers of this protocol lack the call.
  const onFile = useRead(examAddresses.onFile, {}, { quiet: true, uncached: true });
  if (!data || !(onFile.data ?? onFile.failure)) return null;
  const addressAt = addressesIn(data.records, onFile.data ?? []);

  return (
    <RecordDialog
      title={row && `编辑收件地址：${row.schoolName}`}
      records={examAddresses}
      row={row}
      byCampus
      suggestions={row && !row.testPaperReceivingInfo ? addressAt(row.schoolId) : undefined}
      defaults={{ ...scope, ...addressAt(campusId) }}
    >
      {!row && <OwnCampusField addressAt={addressAt} entries={data.records} />}
      <AddressField name="testPaperReceiverName" label="收件人" required>
        <Input data-focus-first={campusId} />
      </AddressField>
      <AddressField name="testPaperReceiverPhoneNumber" label="收件人电话" required>
        <PhoneInput />
      </AddressField>
      <AddressField name="numberOfPaperPraise" label="纸质喜报份数" as={NumberInput} suffix="份" />
      <AddressField name="testPaperReceivingProvince" label="省份" required />
      <AddressField name="testPaperReceivingCity" label="城市" required />
      <AddressField name="testPaperReceivingDistrict" label="区县" />
      <AddressField name="testPaperReceivingAddress" label="详细地址" required span="double" />
      <AddressField name="testPaperReceivingPostcode" label="邮编" />
    </RecordDialog>
  );
}

function OwnCampusField({
  addressAt,
  entries,
}: {
  addressAt: AddressAt;
  entries: ExamCampus[];
}): ReactNode {
  const form = Form.useFormInstance();
  const previous = Form.useWatch<string | undefined>('schoolId', { preserve: true });
  const entry = entries.find(({ schoolId }) => schoolId === previous);

  // What was typed stays, but one campus's stored address must not stand under another's name.
  function showAddress(schoolId: string): void {
    const [shown, next] = [addressAt(previous), addressAt(schoolId)];
    for (const name of FIELD_NAMES)
      if (isSame(form.getFieldValue(name), shown[name])) form.setFieldValue(name, next[name]);
    form.setFieldValue('version', next['version']);
  }
  return (
    <div className="wide form-grid">
      {entry && <Follow key={entry.id} recordId={entry.id} latest={addressAt(previous)} />}
      <CampusField onChange={showAddress} />
    </div>
  );
}
