import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import { limits, SELECT_A_RECORD } from '@shared/platform';
import { examAddresses, examMail, type MailingSheet } from '@shared/exams';
import { feedback } from '@base/feedback';
import { useFetch } from '@kit/api';
import { ActionButton } from '@kit/controls';
import type { List, ListEndpoint } from '@kit/list';
import { PrintButton, type PrintDocument } from '@kit/print';
import type { ExamProps } from '../sittings/parts';

interface Props extends ExamProps, Pick<ButtonProps, 'type' | 'children'> {
  /** Of the campuses' entries in the exam. */
  ids: string[];
  toDocument: (examName: string, sheets: MailingSheet[]) => PrintDocument;
}

/** One document for all the campuses, so that a batch needs one print dialog. */
export function PrintSheets({ exam, ids, toDocument, ...button }: Props): ReactNode {
  const fetchOnce = useFetch();
  const scope = { examinationId: exam.id };

  async function prepare(): Promise<PrintDocument | undefined> {
    const campuses = await fetchOnce(examAddresses.campuses, scope);
    const codes = campuses
      ?.filter(({ id }) => ids.includes(id))
      .map(({ schoolCode }) => schoolCode);
    if (codes?.length === 0) {
      feedback.warning('所选的校区还没有考生');
      return undefined;
    }
    const sheets =
      codes && (await fetchOnce(examMail.sheets, { ...scope, schoolCode: codes.join() }));
    return sheets && toDocument(exam.examinationName, sheets);
  }
  return (
    <PrintButton
      {...button}
      obstacle={ids.length === 0 ? SELECT_A_RECORD : undefined}
      prepare={prepare}
    />
  );
}

/** The table's own box ticks only the page that is showing. */
export function SelectAllCampuses({
  list,
  endpoint,
}: {
  list: List<unknown>;
  endpoint: ListEndpoint<{ id: string }>;
}): ReactNode {
  const fetchOnce = useFetch();
  if (list.total <= list.paging.pageSize) return null;

  async function selectAll(): Promise<void> {
    const page = await fetchOnce(endpoint, { ...list.input, pageNo: 1, pageSize: limits.pageSize });
    if (page) list.setSelection(page.records.map(({ id }) => id));
  }
  return <ActionButton onClick={selectAll}>全选 {list.total} 个</ActionButton>;
}
