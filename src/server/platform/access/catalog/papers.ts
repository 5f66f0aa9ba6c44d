import {
  button,
  planners,
  recordButtons,
  sheetButtons,
  subpage,
  type CatalogEntry,
  type RoleCode,
} from './entries';

const markers: RoleCode[] = ['manager', 'academic', 'teacher'];

export const marking: CatalogEntry = {
  id: 'menu:marking',
  title: '作业与考试批改',
  code: 'paper:list',
  path: '/edu/studentAnswer/answerList',
  component: 'marking/MarkingDesk',
  roles: markers,
  children: [
    button('paper:mark', '批改', markers),
    button('paper:delete', '删除答卷', planners),
    ...sheetButtons('paper', markers, markers),
  ],
};

/** Libraries are shared by every campus, so only head office changes them. */
export const libraries: CatalogEntry = {
  id: 'menu:libraries',
  title: '题库',
  code: 'library:list',
  path: '/edu/onlineLibrary/libraryList',
  component: 'libraries/LibraryList',
  roles: markers,
  children: [
    subpage('题库详情', '/onlineLibrary/detail', 'libraries/LibraryDetail', markers),
    ...recordButtons('library', '题库', []),
    ...sheetButtons('library', [], planners),
  ],
};
