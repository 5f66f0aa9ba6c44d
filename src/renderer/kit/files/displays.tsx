// Stored files, read-only: for table cells, detail pages and the upload widget.
import { FileOutlined, FilePdfOutlined } from '@ant-design/icons';
import { Button, Flex, Image, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { APP_ORIGIN, extensionOf, fileNameOf, files, fillPath } from '@shared/platform';
import { ActionLink } from '../controls/ActionButton';
import { Dialog } from '../controls/Dialog';
import { download } from '../controls/saving';
import { Hint } from '../display/Note';
import './files.css';

const THUMBNAIL = { width: 80, height: 25 };
// The viewer's own toolbar offers drawings that would never be saved.
const PLAIN_VIEWER = '#toolbar=0&view=FitH';

/** For a call whose answer an element loads by itself. */
export const mediaUrlOf = (call: string): string =>
  `${window.desktopBridge ? APP_ORIGIN : ''}${call}`;

const viewUrlOf = (path: string): string => mediaUrlOf(fillPath(files.view.path, 'path', path));

const save = (path: string): Promise<void> => download(files.download, { path }, fileNameOf(path));

export function DownloadButton({ path }: { path: string }): ReactNode {
  return (
    <ActionLink size="small" onClick={() => save(path)}>
      下载
    </ActionLink>
  );
}

function Thumbnail({ path, isLarge }: { path: string; isLarge?: boolean }): ReactNode {
  const [isBroken, setIsBroken] = useState(false);
  if (isBroken) return <Hint>图片不存在</Hint>;
  return (
    <Image
      {...(!isLarge && THUMBNAIL)}
      className={isLarge ? 'file-picture' : 'file-thumbnail'}
      src={viewUrlOf(path)}
      alt={fileNameOf(path)}
      loading="lazy"
      onError={() => setIsBroken(true)}
    />
  );
}

/** Large enough to read; a click enlarges it. */
export function Picture({ path }: { path: string }): ReactNode {
  return <Thumbnail path={path} isLarge />;
}

/** A PDF opens in the browser's own viewer. Any other file is saved. */
function FileLink({ path }: { path: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const name = fileNameOf(path);
  const isPdf = Boolean(extensionOf(name, 'pdf'));
  return (
    <>
      <ActionLink
        size="small"
        className="file-link"
        title={name}
        icon={isPdf ? <FilePdfOutlined /> : <FileOutlined />}
        onClick={() => (isPdf ? setIsOpen(true) : save(path))}
      >
        {name}
      </ActionLink>
      {isOpen && (
        <Dialog
          title={name}
          width={1000}
          footer={<Button onClick={() => void save(path)}>下载</Button>}
          onClose={() => setIsOpen(false)}
        >
          <iframe className="file-pdf" title={name} src={`${viewUrlOf(path)}${PLAIN_VIEWER}`} />
        </Dialog>
      )}
    </>
  );
}

/** One file by its name, with a thumbnail if it is an image. */
export function StoredFile({ path }: { path: string }): ReactNode {
  if (!extensionOf(path, 'image')) return <FileLink path={path} />;
  return (
    <Flex gap={8} align="center" className="file-image">
      <Thumbnail path={path} />
      <Typography.Text ellipsis title={fileNameOf(path)}>
        {fileNameOf(path)}
      </Typography.Text>
    </Flex>
  );
}
