import { Form, Input, Radio } from 'antd';
import type { ReactNode } from 'react';
import { limits } from '@shared/platform';
import { letterOf, QuestionType, questionTypes } from '@shared/curriculum';
import { questions, type OfLibrary, type Question } from '@shared/study';
import { optionsOf } from '@kit/controls';
import { RichTextInput } from '@kit/display';
import { FileUpload } from '@kit/files';
import {
  Field,
  Lines,
  OneAfterAnother,
  RecordDialog,
  type EditorProps,
  type InARun,
} from '@kit/form';
import './questions.css';

const QuestionField = Field<keyof Question>;
const USUAL_OPTIONS = 4;

const blankOption = (): object => ({ content: '', isRight: 0 });

/** The mark travels with its line, so taking another line away never moves it. */
function RightRadio({
  at,
  value,
  onChange,
}: {
  at: number;
  value?: number;
  onChange?: (value: number) => void;
}): ReactNode {
  const form = Form.useFormInstance<Question>();
  function choose(): void {
    for (const line of form.getFieldsValue().optionList.keys())
      form.setFieldValue(['optionList', line, 'isRight'], 0);
    onChange?.(1);
  }
  return (
    <Radio aria-label={`${letterOf(at)} 是正确答案`} checked={value === 1} onChange={choose}>
      正确答案
    </Radio>
  );
}

function Options(): ReactNode {
  return (
    <div className="wide question-options">
      <Lines
        path={['optionList']}
        title="选项"
        addText="加选项"
        minimum={2}
        maximum={limits.options}
        newLine={blankOption}
      >
        {(at, isAdded) => {
          const [line] = at('content').name;
          return (
            <>
              <Field {...at('content')}>
                <Input
                  aria-label={`选项 ${letterOf(line)}`}
                  prefix={`${letterOf(line)}.`}
                  autoFocus={isAdded}
                />
              </Field>
              <Field {...at('isRight')}>
                <RightRadio at={line} />
              </Field>
            </>
          );
        }}
      </Lines>
    </div>
  );
}

function Fields({ startType }: { startType: number }): ReactNode {
  const type = Form.useWatch<number | undefined>('type') ?? startType;
  return (
    <>
      <QuestionField name="title" label="题目" required />
      <QuestionField name="type" label="题型" required>
        <Radio.Group optionType="button" options={optionsOf(questionTypes)} />
      </QuestionField>
      {type === QuestionType.choice && <Options />}
      <QuestionField name="content" label="题目内容">
        <RichTextInput label="题目内容" />
      </QuestionField>
      <QuestionField name="answerAnalysis" label="答案解析" tooltip="学员提交后才能看到">
        <RichTextInput label="答案解析" />
      </QuestionField>
      {type !== QuestionType.text && (
        <QuestionField
          name="image"
          label="图片"
          span="wide"
          required={type === QuestionType.picture}
        >
          <FileUpload kind="image" />
        </QuestionField>
      )}
    </>
  );
}

type Props = EditorProps<Question> & OfLibrary;

function QuestionForm({ libraryId, row, ...editor }: Props & InARun): ReactNode {
  const optionList = row?.optionList[0]
    ? row.optionList
    : Array.from({ length: USUAL_OPTIONS }, blankOption);
  const startType = row?.type ?? QuestionType.choice;
  const edited = row && { ...row, optionList };
  return (
    <RecordDialog
      {...editor}
      records={questions}
      row={edited}
      width={860}
      columns={2}
      merging={{ parts: [['type', 'optionList', 'image']] }}
      defaults={{ libraryId, type: startType, optionList }}
    >
      <Fields startType={startType} />
    </RecordDialog>
  );
}

export function QuestionEditor(editor: Props): ReactNode {
  return (
    <OneAfterAnother>{(onNext) => <QuestionForm {...editor} onNext={onNext} />}</OneAfterAnother>
  );
}
