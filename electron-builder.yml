extends: ./scripts/packaging-hooks.mjs
# Also the AppUserModelID of the Windows shortcuts, which the app must claim to show notifications.
appId: org.campusdesk.app
productName: Campus Desk
artifactName: campus-desk-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
files:
  - out/**
  - resources/icon.png
  - resources/tray/*
  - '!out/.built-from'
  - '!node_modules/**'
npmRebuild: false
electronLanguages: [zh-CN, en-US]
electronFuses:
  runAsNode: false
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true
  grantFileProtocolExtraPrivileges: false

win:
  target: { target: nsis, arch: [x64] }
  icon: resources/icon.ico
nsis:
  # For the user who runs it, so that neither installing nor updating needs an administrator.
  oneClick: true
  perMachine: false
  installerLanguages: [zh_CN]
  language: '2052'
  shortcutName: 校区前台
  uninstallDisplayName: 校区前台
  # That folder holds the organisation's database.
  deleteAppDataOnUninstall: false

mac:
  # People install from the DMG; the updater takes the zip.
  target:
    - { target: dmg, arch: [x64, arm64] }
    - { target: zip, arch: [x64, arm64] }
  icon: resources/icon.icns
  category: public.app-category.business
  hardenedRuntime: true
  entitlements: resources/entitlements.mac.plist
  entitlementsInherit: resources/entitlements.mac.plist
  extendInfo:
    NSLocalNetworkUsageDescription: 用于连接本校区的其他前台电脑和服务器。

linux:
  target: { target: AppImage, arch: [x64] }
  icon: resources/icons
  executableName: campus-desk
  syncDesktopName: true
  category: Office
  desktop:
    entry:
      Name[zh_CN]: 校区前台
appImage:
  # With no version in its name an update keeps the path, which shortcuts and autostart point to.
  artifactName: campus-desk-${arch}.${ext}
  # The default is --no-sandbox.
  executableArgs: []
