import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { familyModes, familyRules, familyServices, type FamilyRules } from '@shared/family';
import { useRead } from '@kit/api';
import { DialogButton, NumberInput } from '@kit/controls';
import { Note } from '@kit/display';
import { Field, SettingsDialog } from '@kit/form';

const RuleField = Field<keyof FamilyRules>;
const modes = Object.entries(familyModes).map(([value, label]) => ({ value, label }));

function RulesDialog({ rules }: { rules: FamilyRules }): ReactNode {
  return (
    <SettingsDialog
      title="家长自助规则"
      columns={2}
      width={720}
      endpoint={familyRules.edit}
      stored={rules}
    >
      <Note title="对所有校区生效。续费、改姓名、改电话和改接送人总是由前台确认；撤回同意总是立即生效。" />
      {Object.entries(familyServices).map(([name, label]) => (
        <Field key={name} name={name} label={label}>
          <Radio.Group options={modes} optionType="button" />
        </Field>
      ))}
      <RuleField
        name="familyNoticeHours"
        label="请假、取消须提前"
        tooltip="更晚的交给前台确认"
        required
      >
        <NumberInput suffix="小时" />
      </RuleField>
      <RuleField
        name="familyLeaveCap"
        label="每个班每期可自行请假"
        tooltip="再请假交给前台确认"
        required
      >
        <NumberInput suffix="次" />
      </RuleField>
    </SettingsDialog>
  );
}

export function RulesButton(): ReactNode {
  const { data: rules } = useRead(familyRules.get, {});
  return (
    rules && (
      <DialogButton access={familyRules.edit.access} dialog={<RulesDialog rules={rules} />}>
        家长自助规则
      </DialogButton>
    )
  );
}
