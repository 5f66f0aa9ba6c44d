import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { dictionaries, type Labels } from '@shared/platform';
import { schoolTerms } from '@shared/curriculum';
import { useSession } from '@base/login/session';
import { useRead } from '../api/use-read';
import { PeriodPicker } from '../controls/inputs/PeriodPicker';
import { CampusSwitch, CodeSelect, DictSelect, type ChoiceProps } from '../controls/inputs/selects';
import { statusOf, useChoice } from './memory/use-choice';
import type { List } from './use-list';

export type Filter =
  | { kind: 'campus' }
  | { kind: 'term' }
  /** `whenBlank` says what the list shows with nothing chosen, if that is not everything. */
  | { kind: 'code'; field: string; label: string; known: Labels; whenBlank?: string }
  | { kind: 'dictionary'; field: string; label: string; code: string }
  /** Finds the rows whose field contains what is typed. */
  | { kind: 'text'; field: string; label: string }
  | { kind: 'dates'; field: string; label: string }
  /** A control of the screen's own. */
  | { kind: 'own'; field: string; render: (list: List<unknown>) => ReactNode };

type Props<Kind = Filter['kind']> = {
  filter: Extract<Filter, { kind: Kind }>;
  list: List<unknown>;
};

export const CHARACTER_PX = 14;

const lookOf = (label: string, whenBlank = `全部${label}`): ChoiceProps => ({
  allowClear: true,
  'aria-label': label,
  placeholder: whenBlank,
  style: { width: label.length * CHARACTER_PX + 76 },
});

function CampusFilter({ list }: Pick<Props, 'list'>): ReactNode {
  const ids = useSession().campuses.map(({ id }) => id);
  const choice = useChoice(list, 'schoolId', ids.length > 1 ? ids : []);
  return <CampusSwitch {...lookOf('校区')} style={{ width: 120 }} {...choice} />;
}

function TermFilter({ list }: Pick<Props, 'list'>): ReactNode {
  const terms = useRead(schoolTerms.all, {}).data;
  const choice = useChoice(
    list,
    'termId',
    terms?.map(({ id }) => id),
  );
  if (!terms?.length) return null;
  const options = terms.map(({ id, name }) => ({ value: id, label: name }));
  return <Select {...lookOf('学期')} style={{ width: 120 }} options={options} {...choice} />;
}

function CodeFilter({ filter, list }: Props<'code'>): ReactNode {
  const { field, label, known, whenBlank } = filter;
  const choice = useChoice(list, field, Object.keys(known));
  return <CodeSelect known={known} {...lookOf(label, whenBlank)} {...choice} />;
}

function DictionaryFilter({
  filter: { field, label, code },
  list,
}: Props<'dictionary'>): ReactNode {
  const values = useRead(dictionaries.items, { code }).data?.map(({ value }) => value);
  return <DictSelect code={code} {...lookOf(label)} {...useChoice(list, field, values)} />;
}

function TextFilter({ filter: { field, label }, list }: Props<'text'>): ReactNode {
  return (
    <Input
      allowClear
      maxLength={40}
      aria-label={label}
      placeholder={label}
      style={{ width: 120 }}
      value={String(list.filters[field] ?? '').slice(1, -1)}
      onChange={({ target: { value } }) =>
        list.setFilters({ [field]: value.trim() ? `*${value}*` : undefined })
      }
    />
  );
}

function DatesFilter({ filter: { field, label }, list }: Props<'dates'>): ReactNode {
  const fields = { from: `${field}_begin`, to: `${field}_end` };
  return (
    <PeriodPicker
      label={label}
      status={statusOf(list, fields.from)}
      value={{ from: list.filters[fields.from], to: list.filters[fields.to] }}
      onChange={(period) => list.choosePeriod(fields, period)}
    />
  );
}

export function FilterControl({ filter, list }: Props): ReactNode {
  if (filter.kind === 'campus') return <CampusFilter list={list} />;
  if (filter.kind === 'term') return <TermFilter list={list} />;
  if (filter.kind === 'code') return <CodeFilter filter={filter} list={list} />;
  if (filter.kind === 'dictionary') return <DictionaryFilter filter={filter} list={list} />;
  if (filter.kind === 'text') return <TextFilter filter={filter} list={list} />;
  if (filter.kind === 'dates') return <DatesFilter filter={filter} list={list} />;
  return filter.render(list);
}
