import { AutoComplete, Select, Tag, Typography, type AutoCompleteProps } from 'antd';
import type { ReactNode } from 'react';
import { labelOf } from '@shared/platform';
import { AuditionState, leadLabels, leads, UNSET, type Lead } from '@shared/desk';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import type { ChoiceProps } from '@kit/controls';
import { NOTHING, RecordLink } from '@kit/display';
import { useToday } from '@kit/hooks';

export const NO_CHANNEL = '未填渠道';
export const NO_OWNER = '未分配';

const COLOURS: Partial<Record<number, string>> = {
  [AuditionState.booked]: 'processing',
  [AuditionState.trialled]: 'warning',
};

export interface LeadDialogProps {
  lead: Lead;
  onClose: () => void;
}

export function LeadLink({ id, name }: Pick<Lead, 'id' | 'name'>): ReactNode {
  return (
    <RecordLink to={paths.lead(id)} access="lead:list">
      {name}
    </RecordLink>
  );
}

/** The furthest that the lead has come. */
export function LeadState({ studentId, auditionCourseState: state }: Lead): ReactNode {
  if (studentId) return <Tag color="success">{leadLabels.customerState[2]}</Tag>;
  return <Tag color={COLOURS[state]}>{labelOf(leadLabels.auditionCourseState, state)}</Tag>;
}

export function FollowUp({ nextFollowDate, studentId }: Lead): ReactNode {
  const today = useToday();
  if (!nextFollowDate) return NOTHING;
  if (studentId || nextFollowDate > today) return nextFollowDate;
  return (
    <Typography.Text type="danger">
      {nextFollowDate === today ? '今天' : nextFollowDate}
    </Typography.Text>
  );
}

interface StaffProps extends ChoiceProps {
  schoolId: string | undefined;
  /** The name of someone who was chosen before and is no longer offered. */
  known?: ReactNode;
  offersNobody?: boolean;
}

export function RecruiterSelect({
  schoolId,
  known,
  offersNobody,
  ...select
}: StaffProps): ReactNode {
  const { data = [], isFetching } = useRead(leads.staff, { schoolId });
  const staff = data.map(({ value, text }) => ({ value, label: text }));
  return (
    <Select
      showSearch={{ optionFilterProp: 'label' }}
      loading={isFetching}
      labelRender={({ label }) => label ?? known ?? '其他老师'}
      {...select}
      options={offersNobody ? [{ value: UNSET, label: NO_OWNER }, ...staff] : staff}
    />
  );
}

/** Free text, with the usual answers on offer so that one channel is not spelt three ways. */
export function SuggestedInput({
  of,
  ...input
}: AutoCompleteProps & { of: 'channels' | 'courses' }): ReactNode {
  const { data } = useRead(leads.suggestions, {});
  return (
    <AutoComplete
      allowClear
      placeholder="选择或填写"
      showSearch={{ filterOption: true }}
      {...input}
      options={data?.[of].map((value) => ({ value }))}
    />
  );
}
