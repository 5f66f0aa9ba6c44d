import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { librariesOf, libraryLabel } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { useRead } from '@kit/api';
import { DialogButton } from '@kit/controls';
import { Hint, Loaded } from '@kit/display';
import { DetailPage } from '@kit/page';
import { LibraryEditor } from '@features/curriculum';
import { Preview, Questions } from '@features/study';

export default function LibraryDetail(): ReactNode {
  const [query] = useSearchParams();
  const id = query.get('id') ?? '';
  const kind = query.get('kind') === 'exam' ? 'exam' : 'homework';
  const { get, edit } = librariesOf[kind];
  return (
    <Loaded reading={useRead(get, { id })}>
      {(library) => (
        <DetailPage
          title={library.name}
          marks={
            <>
              <Tag>{libraryLabel(kind)}</Tag>
              {library.useCount > 0 && <Hint>改动题目，不影响学员已经开始的答卷</Hint>}
            </>
          }
          backTo={paths.libraryList}
          actions={
            <DialogButton access={edit.access} dialog={<LibraryEditor kind={kind} row={library} />}>
              编辑题库
            </DialogButton>
          }
          tabs={[
            {
              label: '题目',
              children: <Questions libraryId={id} count={library.questionCount} />,
            },
            { label: '预览', children: <Preview libraryId={id} /> },
          ]}
        />
      )}
    </Loaded>
  );
}
