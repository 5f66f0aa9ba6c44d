import { labels } from '@shared/platform';
import { courseForms } from '@shared/curriculum';
import { inYuan, plainly, type Words } from '@server/platform';

export const curriculumWords: Words = {
  ...plainly({
    day: '日期',
    minutes: '时长',
    intro: '详细介绍',
    petal: '奖励花瓣',
    lessonCount: '课节数',
    bookName: '教材',
    briefIntroduction: '简介',
    'term.startDate': '开始日期',
    'term.endDate': '结束日期',
    beginTime: '上课时间',
  }),
  lessonPrice: inYuan('课节单价'),
  bookPrice: inYuan('教材单价'),
  chargeMode: { label: '收费方式', codes: labels.chargeMode },
  isOneToOne: { label: '班型', codes: courseForms },
  includeOnLineType: { label: '授课方式', codes: labels.includeOnLineType },
  timetableId: { label: '课程表', of: 'timetable' },
  categoryId: { label: '课程分类', of: 'courseCategory' },
  chapterId: { label: '章节', of: 'chapter' },
  videoId: { label: '视频', of: 'video' },
  lessonId: { label: '课节', of: 'lesson' },
  nextCourseId: { label: '下一级课程', of: 'course' },
  termId: { label: '学期', of: 'term' },
  courseId: { label: '课程', of: 'course' },
};
