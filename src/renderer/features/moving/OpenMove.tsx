import { Alert, Button, Card, Flex, Spin, Steps } from 'antd';
import { useState, type ReactNode } from 'react';
import { sum } from '@shared/platform';
import {
  isEven,
  isUnanswered,
  Move,
  moves,
  MoveSurvey,
  recordNames,
  SHEET_KINDS,
} from '@shared/moving';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, type ActionProps } from '@kit/controls';
import { Loaded } from '@kit/display';
import { ImportUnderWay, useImport } from '@kit/sheets';
import { NewNames } from './NewNames';
import { Siblings } from './Siblings';
import { BookedActions } from './proof/BookedActions';
import { ProofView } from './proof/ProofView';
import { Sheets } from './sheets/Sheets';

const STEPS = ['放入表格', '确认名称', '核对并迁入', '打印与结束'] as const;

export function OpenMove({ move }: { move: Move }): ReactNode {
  const { id, proof, bookTime } = move;
  const [chosen, setStep] = useState(bookTime ? 3 : 0);
  const step = chosen === 3 && !bookTime ? 2 : chosen;
  const booking = useImport(moves.book);
  const reading = useRead(moves.survey, booking.running || step === 3 ? null : { id });
  const end = useCommand(moves.end);
  if (booking.running)
    return (
      <Card>
        <ImportUnderWay {...booking.running} />
      </Card>
    );

  const survey = reading.data;
  const unanswered = survey?.names.filter(isUnanswered).length ?? 0;
  const faults = sum(
    survey?.sheets.map(
      ({ source, preview, problem }) => (source && (problem ? 1 : preview?.errorCount)) ?? 0,
    ) ?? [],
  );
  const asked = unanswered + Number(survey?.siblings?.answer === null);
  const notes = [faults > 0 && `${faults} 处要更正`, asked > 0 && `${asked} 个要回答`];
  const ending = bookTime
    ? {
        question: '结束这次迁入？',
        subject: '放进来的表格会从系统里删除。对账单以后还能打印，也还能撤销。',
      }
    : { question: '放弃这次迁入？', subject: '放进来的表格和所做的更正会删除。' };

  function book({ digest }: MoveSurvey): Promise<void> {
    setStep(3);
    return booking.start({ id, digest });
  }

  return (
    <div className="stack move">
      <Card size="small">
        <Flex align="center" gap={24}>
          <Steps
            size="small"
            style={{ flex: 1 }}
            current={step}
            onChange={setStep}
            items={STEPS.map((title, at) => ({
              title,
              subTitle: notes[at],
              status: notes[at] && at < step ? 'error' : undefined,
              disabled: at === 3 && !bookTime,
            }))}
          />
          <Spin size="small" spinning={reading.isFetching} aria-label="正在核对" />
          <ActionButton
            type={step === 3 ? 'primary' : 'default'}
            confirm={ending}
            onClick={() => end({ id })}
          >
            {bookTime ? '结束迁入' : '放弃'}
          </ActionButton>
          {step < 2 && (
            <Button type="primary" onClick={() => setStep(step + 1)}>
              下一步
            </Button>
          )}
          {step === 2 && survey && (
            <ActionButton
              type="primary"
              disabled={reading.isFetching}
              whyNot={
                unanswered > 0
                  ? '请先在“确认名称”里回答'
                  : survey.newCount === 0 && (proof ?? !bookTime)
                    ? '没有要新增的记录'
                    : undefined
              }
              confirm={bookingQuestion(survey)}
              onClick={() => book(survey)}
            >
              开始迁入
            </ActionButton>
          )}
        </Flex>
      </Card>
      {booking.failure && step >= 2 && (
        <Alert type="error" showIcon title={booking.failure.message} />
      )}
      {step === 3 ? (
        <Card
          size="small"
          title={`已于 ${bookTime ?? ''} 迁入。下面“本系统”的数字取自账本`}
          extra={<BookedActions move={move} />}
        >
          {proof ? (
            <ProofView proof={proof} />
          ) : (
            <Alert
              type="warning"
              showIcon
              title="这次迁入还没有做完。回到第 3 步再点“开始迁入”，会从没做的继续"
            />
          )}
        </Card>
      ) : (
        <Loaded reading={reading}>
          {(read) => (
            <>
              {reading.failure && <Alert type="error" showIcon title={reading.failure.message} />}
              {step === 0 && <Sheets survey={read} />}
              {step === 1 && <Siblings id={id} siblings={read.siblings} />}
              {step === 1 && <NewNames id={id} survey={read} />}
              {step === 2 && (
                <Card
                  size="small"
                  title={bookTime ? '再次迁入之后会是这样' : '迁入之后会是这样，现在还没有写入'}
                >
                  <ProofView proof={read.proof} />
                </Card>
              )}
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}

function bookingQuestion({ proof, sheets }: MoveSurvey): ActionProps['confirm'] {
  const added = SHEET_KINDS.flatMap((kind) => {
    const count = sum(
      sheets.map((sheet) => (sheet.kind === kind && sheet.preview?.successCount) || 0),
    );
    return count > 0 ? `${recordNames[kind]} ${count} 条` : [];
  });
  return {
    question: isEven(proof) ? '开始迁入？' : '和表格还有差异，仍然迁入？',
    subject: `将新增${added.join('、')}。${isEven(proof) ? '' : '没有迁入的行，更正后可以再迁入，不会重复。'}在收费、点名或日结之前，可以整体撤销。`,
  };
}
