import type { ReactNode } from 'react';
import { SELECT_A_RECORD, type RecordEndpoints } from '@shared/platform';
import { feedback } from '@base/feedback';
import { useCommand } from '../api/use-command';
import { ActionButton } from '../controls/ActionButton';
import { CONFIRM_DELETE } from './RowActions';
import type { List } from './use-list';

interface Props {
  list: Pick<List<unknown>, 'selection' | 'setSelection'>;
  endpoint: RecordEndpoints['removeMany'];
  question?: string;
  /** Follows the count in the question, as in 已选择的 3 名考生. */
  what: string;
  children?: string;
}

/** The toolbar's button that deletes the ticked rows. */
export function RemoveSelected(props: Props): ReactNode {
  const { list, endpoint, question = CONFIRM_DELETE, what, children = '批量删除' } = props;
  const send = useCommand(endpoint);
  const count = list.selection.length;

  async function remove(): Promise<void> {
    if (count === 0) return feedback.warning(SELECT_A_RECORD);
    const { failure } = await send({ ids: list.selection.join() });
    if (!failure) list.setSelection([]);
  }

  return (
    <ActionButton
      danger
      access={endpoint.access}
      confirm={count > 0 ? { question, subject: `已选择的 ${count} ${what}` } : undefined}
      onClick={remove}
    >
      {children}
    </ActionButton>
  );
}
