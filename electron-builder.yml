extends: ./scripts/packaging-hooks.mjs
appId: org.campusdesk.app
productName: Campus Desk
directories:
  buildResources: resources
files:
  - out/**
  - resources/*.png
  - '!out/.built-from'
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [zh-CN, en-US]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true
  grantFileProtocolExtraPrivileges: false
linux:
  target: dir
  executableName: campus-desk
  category: Office
