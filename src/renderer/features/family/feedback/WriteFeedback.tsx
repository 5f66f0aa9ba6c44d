import { Alert, Button, Card, Flex, Typography } from 'antd';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { markLabels } from '@shared/teaching';
import { lessonFeedback, type FeedbackSheet } from '@shared/family';
import { paths } from '@base/addresses/paths';
import { useCommand, useRead } from '@kit/api';
import { ActionButton, ActionLink } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { useTabTitle, useUnsaved } from '@kit/page';
import { lessonNameOf, whenOf } from '@features/teaching';
import { PartEditor } from './PartEditor';
import { useDrafts, type Draft } from './use-drafts';
import { usePhotos, type Photos } from './use-photos';
import './feedback.css';

export default function WriteFeedback(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? '';
  const reading = useRead(lessonFeedback.sheet, { id });
  return (
    <Loaded reading={reading}>
      {(sheet) => <Sheet sheet={sheet} onStale={reading.refetch} />}
    </Loaded>
  );
}

/** Who will be sent what, or why nobody can be just yet. */
function outlookOf(edited: Draft[], { waiting }: Photos): string {
  if (waiting.length > 0) return `还有 ${waiting.length} 张照片要上传`;
  if (edited.some(({ isContested }) => isContested)) return '同事也改了，请先选用哪一段';
  const children = edited.filter(({ part }) => part.studentId).length;
  const whom = [children < edited.length && '全班', children > 0 && `${children} 个孩子`];
  return edited.length > 0 ? `给${whom.filter(Boolean).join('和 ')}的还没发` : '没有要发的改动';
}

function Sheet({ sheet, onStale }: { sheet: FeedbackSheet; onStale: () => void }): ReactNode {
  const { lesson, whyLocked, whole, children, keptOutNames } = sheet;
  const save = useCommand(lessonFeedback.save);
  const withdraw = useCommand(lessonFeedback.withdraw);
  const parts = [whole, ...children];
  const { draftOf, discard } = useDrafts(lesson.id, parts);
  const photos = usePhotos();
  const edited = parts.map(draftOf).filter(({ isEdited }) => isEdited);
  const isHeldUp = photos.waiting.length > 0 || edited.some(({ isContested }) => isContested);
  const hasSent = parts.some(({ text, pictures }) => text ?? pictures[0]);
  const common = { photos, isLocked: Boolean(whyLocked) };
  useTabTitle(`第${lesson.number}课反馈 ${lesson.clazzName}`);
  // The rest is kept in the browser.
  useUnsaved(photos.waiting.length > 0);

  async function send(): Promise<void> {
    for (const { know, text } of edited) know(text);
    const { failure } = await save({
      id: lesson.id,
      parts: edited.map(({ part: { studentId, version }, text, pictureIds }) => ({
        studentId,
        version,
        text,
        pictureIds,
      })),
    });
    if (failure?.kind === 'refused') onStale();
  }

  return (
    <Card size="small" className="feedback-sheet">
      <div className="stack">
        <div>
          <Typography.Title level={4} style={{ margin: 0 }}>
            课后反馈：{lesson.clazzName} · {lessonNameOf(lesson.number, lesson.lessonTitle)}
          </Typography.Title>
          <Hint>{whenOf(lesson)}</Hint> <Link to={paths.rollCall(lesson.id)}>回到点名</Link>
        </div>
        {whyLocked && <Alert showIcon type="info" title={whyLocked} />}
        <PartEditor
          {...common}
          draft={draftOf(whole)}
          title="给全班"
          placeholder="今天学了什么，回家练什么"
          rows={3}
        >
          <Hint>下面 {children.length} 个孩子的家长都会看到这段话和这些照片，没来的也一样</Hint>
          {keptOutNames.length > 0 && (
            <Alert
              type="warning"
              title={`照片里不能有${keptOutNames.join('、')}：监护人还没有同意`}
            />
          )}
        </PartEditor>
        <div>
          <Typography.Title level={5}>给每个孩子</Typography.Title>
          <Hint>只有这个孩子的家长看得到，可以不写。照片里请不要有别的孩子</Hint>
          {children.map((child) => (
            <PartEditor
              {...common}
              key={child.studentId}
              draft={draftOf(child)}
              title={
                <>
                  {child.studentName}{' '}
                  {child.mark !== 'present' && <Hint>{markLabels[child.mark]}</Hint>}
                </>
              }
              placeholder={`只给${child.studentName}的家长`}
              rows={1}
              whyNoPictures={child.lacksConsent ? '监护人未同意，不能发照片' : undefined}
            />
          ))}
        </div>
        <Flex wrap>
          {edited.length > 0 && (
            <ActionLink
              confirm={{
                question: '确定放弃吗?',
                subject: '还没发的文字和照片会丢掉，已发的不变。',
              }}
              onClick={discard}
            >
              放弃没发的改动
            </ActionLink>
          )}
          {hasSent && !whyLocked && (
            <ActionLink
              danger
              confirm={{
                question: '确定全部撤回吗?',
                subject: '这节课给全班和每个孩子的文字、照片都会删除，家长不再看到。',
              }}
              onClick={() => withdraw({ id: lesson.id })}
            >
              全部撤回
            </ActionLink>
          )}
        </Flex>
      </div>
      <div className="feedback-footer">
        {photos.fault && (
          <Alert
            type="error"
            title={`照片没传上：${photos.fault}`}
            action={
              <Flex gap={8}>
                <Button onClick={photos.giveUp}>不传了</Button>
                <Button onClick={photos.retry}>重试</Button>
              </Flex>
            }
          />
        )}
        <output>{outlookOf(edited, photos)}</output>
        <ActionButton
          type="primary"
          size="large"
          disabled={Boolean(whyLocked) || edited.length === 0 || isHeldUp}
          onClick={send}
        >
          发给家长
        </ActionButton>
      </div>
    </Card>
  );
}
