import { Alert, Button, InputNumber, Select, Spin, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { ImportEndpoints, ImportPreview, Matching } from '@shared/platform';
import { useSession } from '@base/login/session';
import { useCommand, type Answer } from '../api/use-command';
import { useDebounced } from '../hooks/use-debounced';
import type { Workbook } from './ChooseWorkbook';
import { MatchingFields } from './MatchingFields';
import { PreviewTable } from './PreviewTable';
import type { ImportOrder } from './use-import';

const SETTLE_MS = 300;

/** The server's trial of this very matching; undefined until it has answered. */
function usePreview(
  endpoint: ImportEndpoints['preview'],
  source: { file: File },
  matching: Matching | undefined,
): Answer<ImportPreview> | undefined {
  const send = useCommand(endpoint, { quiet: true });
  const ask = useEffectEvent((asked: Matching) => send({ ...source, matching: asked }));
  const settled = useDebounced(matching, SETTLE_MS);
  const [latest, setLatest] = useState<{ asked: Matching; answer: Answer<ImportPreview> }>();
  useEffect(() => {
    let isWanted = true;
    if (settled)
      void ask(settled).then((answer) => isWanted && setLatest({ asked: settled, answer }));
    return () => void (isWanted = false);
  }, [settled]);
  return latest?.asked === matching ? latest?.answer : undefined;
}

interface Props {
  endpoint: ImportEndpoints['preview'];
  workbook: Workbook;
  scope: object | undefined;
  /** Why the last attempt to import failed. */
  complaint: string | undefined;
  onBack: () => void;
  onConfirm: (order: ImportOrder) => Promise<void>;
}

export function ImportPreviewStep({
  endpoint,
  workbook: { file, sheets },
  scope,
  complaint,
  onBack,
  onConfirm,
}: Props): ReactNode {
  const { campuses, campusId } = useSession();
  const asksForCampus = campuses.length > 1 && endpoint.sheet.asksForCampus;
  const [matching, setMatching] = useState<Matching | undefined>(
    sheets[0] && { ...sheets[0].matching, ...(asksForCampus && { schoolId: campusId ?? null }) },
  );
  const answer = usePreview(endpoint, { ...scope, file }, matching);
  const outline = sheets.find((sheet) => sheet.matching.sheet === matching?.sheet);
  if (!matching || !outline) return null;
  const preview = answer?.failure ? undefined : answer?.result;

  return (
    <div className="stack import-preview">
      <div className="toolbar" style={{ margin: 0 }}>
        <Typography.Text strong ellipsis style={{ maxWidth: 320 }}>
          {file.name}
        </Typography.Text>
        {sheets.length > 1 && (
          <Select
            size="small"
            aria-label="工作表"
            popupMatchSelectWidth={false}
            value={sheets.indexOf(outline)}
            options={sheets.map((sheet, value) => ({
              value,
              label: `${sheet.matching.sheet}（${sheet.rowCount} 行）`,
            }))}
            onChange={(index) => setMatching({ ...matching, ...sheets[index]?.matching })}
          />
        )}
        {sheets.length > 1 && (
          <Typography.Text type="warning">
            共 {sheets.length} 张工作表，一次导入一张
          </Typography.Text>
        )}
        {asksForCampus && (
          <label>
            {'schoolId' in matching.columns ? '没填校区的导入到 ' : '导入到 '}
            <Select
              size="small"
              placeholder="请选择校区"
              status={matching.schoolId || 'schoolId' in matching.columns ? undefined : 'error'}
              style={{ minWidth: 130 }}
              value={matching.schoolId}
              options={campuses.map(({ id, departName }) => ({ value: id, label: departName }))}
              onChange={(schoolId) => setMatching({ ...matching, schoolId })}
            />
          </label>
        )}
        <label className="toolbar-actions" title="没有表头就填 0">
          表头所在行
          <InputNumber
            size="small"
            min={0}
            max={9999}
            precision={0}
            value={matching.headerRow}
            onChange={(row) => setMatching({ ...matching, headerRow: row ?? 0 })}
          />
        </label>
      </div>
      <MatchingFields
        definition={endpoint.sheet}
        outline={outline}
        value={matching.columns}
        onChange={(columns) => setMatching({ ...matching, columns })}
      />

      {!answer && (
        <Spin
          description={`正在检查 ${outline.rowCount} 行，还没有写入任何内容`}
          style={{ margin: 48 }}
        />
      )}
      {answer?.failure && (
        <Alert
          type="warning"
          showIcon
          title={answer.failure.message}
          action={
            <Button size="small" onClick={() => setMatching({ ...matching })}>
              重新检查
            </Button>
          }
        />
      )}
      {preview && <PreviewTable preview={preview} definition={endpoint.sheet} />}
      {complaint && <Alert type="error" showIcon title={complaint} />}

      <div className="form-actions">
        <Button onClick={onBack}>换一个文件</Button>
        <Button
          type="primary"
          disabled={!preview?.successCount}
          onClick={() => void onConfirm({ file, matching, fileHash: preview?.fileHash })}
        >
          {preview ? `导入 ${preview.successCount} 条` : '导入'}
        </Button>
      </div>
    </div>
  );
}
