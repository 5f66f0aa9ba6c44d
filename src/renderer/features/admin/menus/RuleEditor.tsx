import { Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import {
  conditionsByKind,
  dataRules,
  isRuledPage,
  labels,
  lookups,
  ruleColumnOf,
  ruleColumns,
  ruleLabels,
  RuleStatus,
  type DataRule,
  type InputOf,
  type RuleColumn,
} from '@shared/platform';
import { useRead } from '@kit/api';
import { textOptions } from '@kit/controls';
import { Field, joined, RecordDialog, type EditorProps } from '@kit/form';

const RuleField = Field<keyof InputOf<typeof dataRules.add>>;

const hints = { text: undefined, choice: undefined, date: '年-月-日，或“今天”', money: '元' };

function ValueField({ column }: { column: RuleColumn | undefined }): ReactNode {
  const { lookup, variable, kind = 'text' } = column ?? {};
  const { current: items = [] } = useRead(lookups.items, lookup ? { code: lookup } : null);
  const field = { name: 'ruleValue', label: '规则值', required: true } as const;
  const named = variable && { value: variable, label: ruleLabels.variable[variable] };

  if (kind === 'choice') {
    const options = items.map(({ value, text }) => ({ value, label: text }));
    return (
      <RuleField {...field} {...joined()}>
        <Select
          mode="multiple"
          showSearch={{ optionFilterProp: 'label' }}
          options={named ? [named, ...options] : options}
        />
      </RuleField>
    );
  }
  return (
    <RuleField
      {...field}
      getValueProps={(value?: string) => ({ value: value === variable ? named?.label : value })}
      normalize={(typed: string) => (typed === named?.label ? variable : typed)}
    >
      <Input disabled={!column} placeholder={hints[kind]} />
    </RuleField>
  );
}

function TestFields({ pageId }: { pageId: string }): ReactNode {
  const form = Form.useFormInstance();
  const column = ruleColumnOf(pageId, Form.useWatch<string | undefined>('ruleColumn') ?? '');
  const columns = isRuledPage(pageId) ? Object.entries<RuleColumn>(ruleColumns[pageId]) : [];
  const conditions = conditionsByKind[column?.kind ?? 'choice'];
  return (
    <>
      <RuleField name="ruleColumn" label="字段" required>
        <Select
          options={columns.map(([value, { label }]) => ({ value, label }))}
          onChange={() => form.setFieldsValue({ ruleConditions: '=', ruleValue: '' })}
        />
      </RuleField>
      <RuleField name="ruleConditions" label="条件" required>
        <Select
          options={conditions.map((value) => ({ value, label: ruleLabels.condition[value] }))}
        />
      </RuleField>
      <ValueField column={column} />
    </>
  );
}

export function RuleEditor({ pageId, row }: EditorProps<DataRule> & { pageId: string }): ReactNode {
  return (
    <RecordDialog
      records={dataRules}
      row={row}
      merging={{ parts: [['ruleColumn', 'ruleConditions', 'ruleValue']] }}
      defaults={{ permissionId: pageId, ruleConditions: '=', status: RuleStatus.enabled }}
      width={680}
    >
      <RuleField name="ruleName" label="规则名称" required span="double" />
      <RuleField name="status" label="状态" tooltip="停用后，用到它的角色不再受它限制。">
        <Select options={textOptions(labels.itemStatus)} />
      </RuleField>
      <TestFields pageId={pageId} />
    </RecordDialog>
  );
}
