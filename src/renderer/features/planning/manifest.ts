export const planningScreens = {};
