extends: ./scripts/packaging-hooks.mjs
appId: org.campusdesk.app
productName: Campus Desk
directories:
  buildResources: resources
files:
  - out/**
  - '!out/.built-from'
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [zh-CN, en-US]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
linux:
  target: dir
  executableName: campus-desk
  category: Office
