import { useState, type InputHTMLAttributes, type ReactNode } from 'react';
import type { Result } from '../calls';
import { AskForm } from './Ask';
import { Sheet } from './Sheet';

export type Details = Result<'childDetails'>;

export const SEXES = [
  { value: '1', text: '男' },
  { value: '2', text: '女' },
];

interface Control {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
}

/** Gives the fields that differ from `initial`, and each field's props. */
function useFields<Name extends string>(
  initial: Record<Name, string | null>,
): [Partial<Record<Name, string>>, (name: Name) => Control] {
  const [changes, setChanges] = useState<Partial<Record<Name, string>>>({});
  const control = (name: Name): Control => ({
    value: changes[name] ?? initial[name] ?? '',
    onChange: ({ target: { value } }) =>
      setChanges({ ...changes, [name]: value === (initial[name] ?? '') ? undefined : value }),
  });
  return [changes, control];
}

function Input({
  label,
  ...input
}: { label: string } & InputHTMLAttributes<HTMLInputElement>): ReactNode {
  return (
    <label>
      {label}
      <input {...input} />
    </label>
  );
}

function Select({
  label,
  options,
  ...control
}: { label: string; options: typeof SEXES } & Control): ReactNode {
  return (
    <label>
      {label}
      <select {...control}>
        <option value="">未填</option>
        {options.map(({ value, text }) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const RUNG_FIRST = <p className="notice">为了孩子的安全，前台向家长核实后才生效</p>;

export function ChildSheet({
  name,
  sex,
  birthday,
  department,
  grade,
  grades,
  addressStart,
}: Details): ReactNode {
  const [changes, control] = useFields({
    name,
    sex: sex?.toString() ?? null,
    birthday,
    department,
    grade,
    address: '',
  });
  return (
    <Sheet title="更正资料">
      <AskForm wish={{ kind: 'editDetails', ...changes }} submitText="提交">
        <Input label="姓名" {...control('name')} />
        <div className="ask-pair">
          <Select label="性别" options={SEXES} {...control('sex')} />
          <Input label="生日" type="date" {...control('birthday')} />
          <Input label="就读学校" {...control('department')} />
          <Select label="年级" options={grades} {...control('grade')} />
        </div>
        <Input
          label="新的家庭住址（不改就留空）"
          placeholder={addressStart ?? ''}
          {...control('address')}
        />
      </AskForm>
    </Sheet>
  );
}

export function ContactSheet({ name, phone }: Details['contact']): ReactNode {
  const [changes, control] = useFields({ name, phone: '' });
  return (
    <Sheet title="更正联系方式">
      <AskForm wish={{ kind: 'editContact', ...changes }} submitText="提交给前台">
        <Input label="您的姓名" {...control('name')} />
        <Input
          label="新的电话（不改就留空）"
          type="tel"
          placeholder={phone ?? ''}
          {...control('phone')}
        />
        {RUNG_FIRST}
      </AskForm>
    </Sheet>
  );
}

export function NewCollectorSheet(): ReactNode {
  const [{ collector = '' }, control] = useFields({ collector: '' });
  return (
    <Sheet title="添加接送人">
      <AskForm
        wish={{ kind: 'editCollector', collector, mayCollect: true }}
        submitText="提交给前台"
      >
        <Input
          label="称呼、姓名和电话"
          placeholder="如：姑姑 李芳 13800000000"
          {...control('collector')}
        />
        {RUNG_FIRST}
      </AskForm>
    </Sheet>
  );
}

export function DropCollectorSheet({ collector }: { collector: string }): ReactNode {
  return (
    <Sheet title="去掉接送人">
      <AskForm
        wish={{ kind: 'editCollector', collector, mayCollect: false }}
        submitText="提交给前台"
        noteLabel="原因"
      >
        <h3>{collector}</h3>
        <p className="notice">前台核实后才生效。情况紧急请直接给学校打电话</p>
      </AskForm>
    </Sheet>
  );
}

export function ConsentSheet({ name: childName, contact }: Details): ReactNode {
  const [, control] = useFields({ name: contact.name });
  return (
    <Sheet title="监护人同意">
      <AskForm
        wish={{ kind: 'giveConsent', name: control('name').value }}
        submitText="我是监护人，我同意"
      >
        <p>
          我同意学校为了报名、上课、收费和接送，保存并使用{childName}
          的姓名、生日、学校、住址、家长联系方式，以及出勤和学习记录。我可以随时在这里撤回。
        </p>
        <Input label="监护人姓名" {...control('name')} />
      </AskForm>
    </Sheet>
  );
}
