import { Button } from 'antd';
import type { ReactNode } from 'react';
import { feedback } from '@base/feedback';
import type { Answer } from '../api/use-command';
import { ActionButton } from '../controls/ActionButton';
import { Dialog } from '../controls/Dialog';
import { useClose } from '../display/Overlays';
import type { DataTableProps } from './DataTable';
import { FilterBar } from './FilterBar';
import type { Filter } from './FilterControl';
import { ListTable } from './ListTable';
import type { List } from './use-list';

interface Props<Row> extends DataTableProps<Row> {
  title: string;
  list: List<Row>;
  search: string;
  filters?: Filter[];
  buttons?: ReactNode;
  note: ReactNode;
  submitText: string;
  whenNonePicked: string;
  /** Given the ids, joined by commas. The dialog closes if it succeeds. */
  onPick: (ids: string) => Promise<Answer<unknown>>;
  onClose?: () => void;
}

/** Ticks rows of a list, and sends them to a command. */
export function PickerDialog<Row extends { id: string }>(props: Props<Row>): ReactNode {
  const {
    title,
    list,
    search,
    filters,
    buttons,
    note,
    submitText,
    whenNonePicked,
    onPick,
    ...table
  } = props;
  const onClose = useClose(props.onClose);

  async function submit(): Promise<void> {
    if (list.selection.length === 0) return feedback.warning(whenNonePicked);
    const { failure } = await onPick(list.selection.join());
    if (!failure) onClose();
  }

  const footer = (
    <div className="toolbar" style={{ margin: 0 }}>
      {note}
      <div className="toolbar-actions">
        <Button onClick={onClose}>取消</Button>
        <ActionButton type="primary" onClick={submit}>
          {submitText}
        </ActionButton>
      </div>
    </div>
  );

  return (
    <Dialog title={title} width={940} footer={footer} onClose={onClose}>
      <FilterBar list={list} search={search} filters={filters}>
        {buttons}
      </FilterBar>
      <ListTable {...table} list={list} selectable />
    </Dialog>
  );
}
