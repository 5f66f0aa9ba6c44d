export * from './courses/handlers';
export * from './courses/view';
export * from './lessons/view';
export * from './libraries/view';
export * from './manifest';
export * from './videos/playback';
export * from './terms/view';
