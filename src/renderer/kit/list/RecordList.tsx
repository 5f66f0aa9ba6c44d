import { PlusOutlined } from '@ant-design/icons';
import { Card } from 'antd';
import type { ComponentType, ReactNode } from 'react';
import type { ExportEndpoints, RecordEndpoints, SheetEndpoints } from '@shared/platform';
import { useSession } from '@base/login/session';
import { useCommand } from '../api/use-command';
import { DialogButton } from '../controls/DialogButton';
import { useCan } from '../controls/use-can';
import type { EditorProps } from '../form/RecordDialog';
import { ExportButton, SheetButtons } from '../sheets/SheetButtons';
import type { DataTableProps } from './DataTable';
import { FilterBar } from './FilterBar';
import type { Filter } from './FilterControl';
import { ListTable } from './ListTable';
import { RemoveSelected } from './RemoveSelected';
import { ROW_ACTIONS_PX, RowActions } from './RowActions';
import { useList, type ListEndpoint } from './use-list';

interface Props<Row, Scope> extends DataTableProps<Row> {
  records: Omit<RecordEndpoints, 'list' | 'get'> & { list: ListEndpoint<Row> };
  sheets?: SheetEndpoints | ExportEndpoints;
  /** For a list inside another record's page: sent with its reads and imports, and given to its editor. */
  scope?: Scope;
  /** Offers no way to change it, whatever the user's rights. */
  readOnly?: boolean;
  /** The list's own, before the usual ones. */
  buttons?: ReactNode;
  nameOf: (row: Row) => string;
  search: string;
  filters?: Filter[];
  /** Why a row can be neither edited nor deleted just now, if so. */
  whyFixed?: (row: Row) => string | undefined;
  /** Why a row can be edited but never deleted, if so. */
  whyKept?: (row: Row) => string | undefined;
  Editor: ComponentType<EditorProps<Row> & NoInfer<Scope>>;
}

/** The whole screen of a plain list of records: search, add, edit and delete. */
export function RecordList<Row extends { id: string }, Scope extends object = object>(
  props: Props<Row, Scope>,
): ReactNode {
  const {
    records,
    sheets,
    scope,
    readOnly,
    buttons,
    nameOf,
    search,
    filters = [],
    whyFixed,
    whyKept,
    Editor,
    actions,
    ...table
  } = props;
  const { campusFilter } = useSession();
  const isByCampus = filters.some(({ kind }) => kind === 'campus');
  const list = useList(records.list, { ...scope }, isByCampus ? campusFilter : {});
  const removeMany = useCommand(records.removeMany);
  const [canEdit, canRemove] = [useCan(records.edit.access), useCan(records.remove.access)];
  const canExport = useCan(sheets?.exportRows.access ?? []);

  async function remove({ id }: Row): Promise<void> {
    const { failure } = await removeMany({ ids: id });
    if (!failure) list.setSelection(list.selection.filter((other) => other !== id));
  }

  const renderActions = (row: Row): ReactNode => (
    <>
      {actions?.render(row)}
      {!readOnly && (
        <RowActions
          records={records}
          name={nameOf(row)}
          whyFixed={whyFixed?.(row)}
          whyKept={whyKept?.(row)}
          editor={<Editor {...(scope as Scope)} row={row} />}
          onRemove={() => remove(row)}
        />
      )}
    </>
  );
  const actionsWidth =
    (actions?.width ?? 0) + (!readOnly && (canEdit || canRemove) ? ROW_ACTIONS_PX : 0);

  const toolbar = (
    <>
      {buttons}
      {sheets &&
        ('import' in sheets ? (
          <SheetButtons sheets={sheets} list={list} scope={scope} />
        ) : (
          <ExportButton sheets={sheets} list={list} />
        ))}
      <RemoveSelected list={list} endpoint={records.removeMany} what="条记录" />
      <DialogButton
        type="primary"
        icon={<PlusOutlined />}
        access={records.add.access}
        dialog={<Editor {...(scope as Scope)} />}
      >
        {records.add.summary}
      </DialogButton>
    </>
  );
  const content = (
    <>
      <FilterBar list={list} search={search} filters={filters}>
        {!readOnly && toolbar}
      </FilterBar>
      <ListTable
        {...table}
        list={list}
        selectable={!readOnly && (canRemove || canExport)}
        actions={actionsWidth > 0 ? { width: actionsWidth, render: renderActions } : undefined}
      />
    </>
  );
  return scope ? content : <Card size="small">{content}</Card>;
}
