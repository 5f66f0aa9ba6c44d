import { Button, Flex, Form } from 'antd';
import type { ReactNode } from 'react';
import { readPhone } from '@shared/platform';
import { CustomerState, leads, type Lead } from '@shared/desk';
import { useRead } from '@kit/api';
import { useCan } from '@kit/controls';
import { Hint, Note, useOverlay } from '@kit/display';
import { INSTANT_SEARCH_MS, useDebounced } from '@kit/hooks';
import { ConvertDialog } from './ConvertDialog';
import { LeadLink } from './parts';

const SHOWN = 3;

interface Props {
  /** Where the new student's fields are in the form. */
  prefix: string[];
  /** The search that found no student. */
  searched: string;
  onConverted: (studentId: string) => void;
}

function useOpenLeads(typed: string | undefined): Lead[] {
  const keyword = useDebounced(typed?.trim().slice(0, 50), INSTANT_SEARCH_MS);
  const mayConvert = [useCan(leads.list.access), useCan(leads.convert.access)].every(Boolean);
  const search = { keyword, customerState: CustomerState.notFormal, pageSize: SHOWN };
  const { data } = useRead(leads.list, mayConvert && keyword ? search : null, { quiet: true });
  return (keyword && data?.records) || [];
}

/** A family that has asked before is not typed in again, and its lead counts as won. */
export function MatchingLeads({ prefix, searched, onConverted }: Props): ReactNode {
  const open = useOverlay();
  const name = Form.useWatch<string | undefined>([...prefix, 'name']);
  const phone = Form.useWatch<string | undefined>([...prefix, 'phone']);
  const found = [...useOpenLeads(readPhone(phone ?? '')), ...useOpenLeads(name || searched)];
  const distinct = [...new Map(found.map((lead) => [lead.id, lead])).values()];
  if (distinct.length === 0) return null;

  const convert = (lead: Lead): void =>
    open((close) => <ConvertDialog lead={lead} onConverted={onConverted} onClose={close} />);
  const lines = distinct.slice(0, SHOWN).map((lead) => (
    <Flex key={lead.id} gap={8} wrap align="center">
      <span>已登记为意向学员</span>
      <LeadLink {...lead} />
      <Hint>
        {[lead.phone, lead.interestCourseName, lead.schoolName].filter(Boolean).join(' · ')}
      </Hint>
      <Button size="small" onClick={() => convert(lead)}>
        就是这位，转正
      </Button>
    </Flex>
  ));
  return <Note title={lines} />;
}
