import { nanoid } from '@reduxjs/toolkit';
import { useState } from 'react';
import type { InputOf } from '@shared/contract/endpoint';
import type { ImportResult } from '@shared/contract/imports';
import type { ImportEndpoints } from '@shared/contract/sheets';
import { useUnsaved } from '../../app/tabs/own-tab';
import { useCommand } from '../api/use-command';

export type ImportOrder = InputOf<ImportEndpoints['import']>;

interface ImportState {
  /** While it runs. */
  jobId?: string;
  result?: ImportResult;
  failure?: { message: string; file: File };
}

const SAFE_TO_REPEAT = '可能已导入一部分；再导入一次不会产生重复。';

export function useImport(
  endpoint: ImportEndpoints['import'],
): ImportState & { start: (order: ImportOrder) => Promise<void> } {
  const [state, setState] = useState<ImportState>({});
  const send = useCommand(endpoint, { quiet: true });
  useUnsaved(Boolean(state.jobId));

  async function start(order: ImportOrder): Promise<void> {
    const jobId = nanoid();
    setState({ jobId });
    const answer = await send({ ...order, jobId });
    if (!answer.failure) return setState({ result: answer.result });
    const { kind, message } = answer.failure;
    setState({
      failure: {
        file: order.file as File,
        message: kind === 'refused' ? message : `${message}。${SAFE_TO_REPEAT}`,
      },
    });
  }

  return { ...state, start };
}
