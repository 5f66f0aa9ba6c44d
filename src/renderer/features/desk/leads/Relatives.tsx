import { Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { readPhone } from '@shared/platform';
import { leads, type Relative } from '@shared/desk';
import { useRead } from '@kit/api';
import { Hint, Note } from '@kit/display';
import { StudentLink } from '@features/students';
import { LeadLink } from './parts';

const SHOWN = 3;

type Phones = Partial<Record<'phone' | 'fatherPhone' | 'motherPhone', string | null>>;

/** Undefined until the answer for these phones is known. */
export function useRelatives(phones: Phones, excludeId?: string): Relative[] | undefined {
  const whole = {
    phone: readPhone(phones.phone ?? ''),
    fatherPhone: readPhone(phones.fatherPhone ?? ''),
    motherPhone: readPhone(phones.motherPhone ?? ''),
  };
  const input = Object.values(whole).some(Boolean) ? { ...whole, excludeId } : null;
  const { current, failure } = useRead(leads.relatives, input, { quiet: true });
  return input && !failure ? current : [];
}

/** A warning, never a bar: brothers and sisters share a phone. */
export function Relatives({ excludeId }: { excludeId?: string }): ReactNode {
  const phones = {
    phone: Form.useWatch<string | null>('phone'),
    fatherPhone: Form.useWatch<string | null>('fatherPhone'),
    motherPhone: Form.useWatch<string | null>('motherPhone'),
  };
  const lines = useRelatives(phones, excludeId)
    ?.slice(0, SHOWN)
    .map((relative) => (
      <Flex key={relative.id} gap={8} wrap>
        这个电话已登记在{relative.kind === 'lead' ? '意向学员' : '正式学员'}名下：
        {relative.kind === 'lead' ? <LeadLink {...relative} /> : <StudentLink {...relative} />}
        <Hint>
          {relative.phone} · {relative.schoolName}
        </Hint>
      </Flex>
    ));
  if (!lines?.length) return null;
  return <Note type="warning" title={lines} />;
}
