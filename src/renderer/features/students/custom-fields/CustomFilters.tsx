import { FilterOutlined } from '@ant-design/icons';
import { Button, Flex, Form, Input, InputNumber, Popover, Select } from 'antd';
import type { ReactNode } from 'react';
import { isBlank } from '@shared/platform';
import { customLimits, type CustomConditions, type CustomField } from '@shared/students';
import { PeriodPicker } from '@kit/controls';
import type { List } from '@kit/list';

type Condition = CustomConditions[string];

export const choiceOptions = ({ choices }: CustomField): { value: string }[] =>
  choices.map(({ text }) => ({ value: text }));

function Control({
  field,
  condition,
  onChange,
}: {
  field: CustomField;
  condition: Condition;
  onChange: (condition: Condition) => void;
}): ReactNode {
  const { title, kind } = field;
  const { value, from, to } = condition;
  if (kind === 'date')
    return (
      <PeriodPicker
        label={title}
        value={{ from: from ?? undefined, to: to ?? undefined }}
        onChange={onChange}
      />
    );
  if (kind === 'choice')
    return (
      <Select
        allowClear
        showSearch
        aria-label={title}
        placeholder="全部"
        options={choiceOptions(field)}
        value={value}
        onChange={(chosen) => onChange({ value: chosen })}
      />
    );
  if (kind === 'text')
    return (
      <Input
        allowClear
        aria-label={title}
        placeholder="包含"
        maxLength={customLimits.choice}
        value={value ?? ''}
        onChange={({ target }) => onChange({ value: target.value })}
      />
    );

  const bound = (end: 'from' | 'to', word: string): ReactNode => (
    <InputNumber<string>
      stringMode
      controls={false}
      aria-label={title + word}
      placeholder={word}
      style={{ flex: 1 }}
      value={condition[end]}
      onChange={(typed) => onChange({ ...condition, [end]: typed })}
    />
  );
  return (
    <Flex gap={8}>
      {bound('from', '从')}
      {bound('to', '到')}
    </Flex>
  );
}

/** Behind one button, since there may be dozens. */
export function CustomFilters({
  fields,
  list,
}: {
  fields: CustomField[];
  list: List<unknown>;
}): ReactNode {
  if (fields.length === 0) return null;
  const conditions = JSON.parse(String(list.filters['custom'] ?? '{}')) as CustomConditions;
  const count = Object.keys(conditions).length;

  function change(title: string, condition: Condition): void {
    const set = Object.entries({ ...conditions, [title]: condition }).filter(
      ([, bounds]) => !Object.values(bounds).every(isBlank),
    );
    list.setFilters({
      custom: set.length > 0 ? JSON.stringify(Object.fromEntries(set)) : undefined,
    });
  }

  const controls = (
    <Form
      component="div"
      layout="vertical"
      style={{ width: 266, maxHeight: '60vh', overflowY: 'auto' }}
    >
      {fields.map((field) => (
        <Form.Item key={field.id} label={field.title} style={{ width: 250, marginBottom: 8 }}>
          <Control
            field={field}
            condition={conditions[field.title] ?? {}}
            onChange={(condition) => change(field.title, condition)}
          />
        </Form.Item>
      ))}
    </Form>
  );
  return (
    <Popover trigger="click" placement="bottom" content={controls}>
      <Button
        aria-label="更多筛选"
        title="按自定义字段筛选"
        icon={<FilterOutlined aria-hidden />}
        color={count > 0 ? 'primary' : 'default'}
        variant="outlined"
      >
        {count > 0 ? count : undefined}
      </Button>
    </Popover>
  );
}
