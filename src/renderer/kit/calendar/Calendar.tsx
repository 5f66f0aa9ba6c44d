import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Segmented, Space, theme, Typography } from 'antd';
import FullCalendar, { useCalendarController, type CalendarOptions } from '@fullcalendar/react';
import dayGrid from '@fullcalendar/react/daygrid';
import interaction from '@fullcalendar/react/interaction';
import list from '@fullcalendar/react/list';
import zhCn from '@fullcalendar/react/locales/zh-cn';
import classic from '@fullcalendar/react/themes/classic';
import timeGrid from '@fullcalendar/react/timegrid';
import type { ReactNode } from 'react';
import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import '@fullcalendar/react/themes/classic/palette.css';
import './calendar.css';

const PLUGINS = [classic, dayGrid, timeGrid, list, interaction];
const CLOCK = { hour: '2-digit', minute: '2-digit', hour12: false } as const;

const REST_OF_WINDOW = 'max(420px, 100vh - var(--page-top, 0px) - 210px)';

const UNITS = {
  dayGridMonth: '月',
  timeGridWeek: '周',
  timeGridDay: '日',
  listMonth: '月',
  listWeek: '周',
  listDay: '日',
};
export type CalendarView = keyof typeof UNITS;

interface Props extends CalendarOptions {
  /** It opens on the first. */
  offers: [CalendarView, ...CalendarView[]];
  /** Controls of the screen's own, at the end of the toolbar. */
  children?: ReactNode;
}

/**
 * Import it only from code that is loaded on demand: FullCalendar is large. Read dates from its
 * `…Str` values, which are in the calendar's zone; its `Date`s are not.
 */
export function Calendar({ offers, children, ...options }: Props): ReactNode {
  const controller = useCalendarController();
  const { colorLink } = theme.useToken().token;
  const view = offers.find((offered) => offered === controller.view?.type) ?? offers[0];

  return (
    <div className="calendar" style={{ '--fc-classic-event': colorLink }}>
      <div className="toolbar">
        <Space.Compact>
          <Button
            aria-label={`上一${UNITS[view]}`}
            icon={<LeftOutlined />}
            onClick={() => controller.prev()}
          />
          <Button onClick={() => controller.today()}>今天</Button>
          <Button
            aria-label={`下一${UNITS[view]}`}
            icon={<RightOutlined />}
            onClick={() => controller.next()}
          />
        </Space.Compact>
        <Typography.Title level={5} aria-live="polite" style={{ margin: '0 4px' }}>
          {controller.view?.title}
        </Typography.Title>
        <div className="toolbar-actions">
          {children}
          {offers.length > 1 && (
            <Segmented
              value={view}
              options={offers.map((value) => ({ value, label: UNITS[value] }))}
              onChange={(chosen) => controller.changeView(chosen)}
            />
          )}
        </div>
      </div>
      <FullCalendar
        controller={controller}
        plugins={PLUGINS}
        locale={zhCn}
        timeZone="Asia/Shanghai"
        initialView={offers[0]}
        headerToolbar={false}
        height={view.startsWith('list') ? 'auto' : REST_OF_WINDOW}
        expandRows
        eventTitleClass="calendar-title"
        fixedWeekCount={false}
        allDaySlot={false}
        eventInteractive
        eventDisplay="block"
        eventTimeFormat={CLOCK}
        slotHeaderFormat={CLOCK}
        eventsHint="课节"
        noEventsText="这段时间没有课"
        {...options}
      />
    </div>
  );
}
