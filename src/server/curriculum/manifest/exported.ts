import { libraryKinds } from '@shared/curriculum';
import { naming, richText, withheld, type AreaExport } from '@server/platform';

export const curriculumExport: AreaExport = {
  folder: '课程',
  needs: 'course:export',
  columns: { minutes: '时长（分钟）' },
  tables: {
    library: {
      needs: 'library:export',
      columns: { kind: { label: '类型', codes: libraryKinds } },
    },
    course: { columns: { intro: richText('详细介绍') } },
    lesson: { columns: { durationSeconds: '视频时长（秒）' } },
    video: {
      needs: 'video:list',
      columns: {
        contentType: '格式',
        size: '大小（字节）',
        aliVideoId: '阿里云视频编号',
        uploaderId: naming('上传人', 'account'),
        unfinishedSince: '未传完，停在',
        storedAs: withheld.working,
      },
    },
    courseEvent: { title: '课程的日程' },
    timetable: { needs: 'timetable:list' },
    timetableEvent: { title: '课程表的日程', needs: 'timetable:list' },
  },
};
