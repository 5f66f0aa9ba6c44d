import { SearchOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useEffect, useState, type ReactNode } from 'react';
import { isWorkingOffline, useOfflineStatus } from '@base/host/use-offline-status';
import { Dialog } from '@kit/controls';
import { Opened } from '@kit/display';
import { chord, useReturnFocus } from '@kit/hooks';
import { OfflineDesk } from '@features/desk';
import { SearchPanel } from './SearchPanel';
import './finder.css';

const SHORTCUT = chord('K');

/** Above any stack of dialogs, and below the lock screen. */
const LAYER = 1500;

/** The header's button, and the shortcut that works for as long as it is there. */
export function Finder(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const isOffline = isWorkingOffline(useOfflineStatus());
  useEffect(() => {
    function openOnShortcut(event: KeyboardEvent): void {
      const isPlainCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
      if (!isPlainCommand || event.isComposing || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setIsOpen(true);
    }
    window.addEventListener('keydown', openOnShortcut, { capture: true });
    return () => window.removeEventListener('keydown', openOnShortcut, { capture: true });
  }, []);

  return (
    <>
      <Button
        className="finder-button"
        aria-label={`全局查找 ${SHORTCUT}`}
        aria-keyshortcuts="Control+K Meta+K"
        icon={<SearchOutlined />}
        onClick={() => setIsOpen(true)}
      >
        <span className="finder-button-text">
          查找 <kbd>{SHORTCUT}</kbd>
        </span>
      </Button>
      {isOpen && <FinderDialog isOffline={isOffline} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function FinderDialog({
  isOffline,
  onClose,
}: {
  isOffline: boolean;
  onClose: () => void;
}): ReactNode {
  useReturnFocus();
  // Whichever it began as, so that nothing typed is lost when the server comes or goes.
  const [wasOffline] = useState(isOffline);
  if (wasOffline) return <Opened overlay={<OfflineDesk />} onClose={onClose} />;
  return (
    <Dialog title="全局查找" width={1000} zIndex={LAYER} onClose={onClose}>
      <SearchPanel onLeave={onClose} />
    </Dialog>
  );
}
