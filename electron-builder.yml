# `npm run installers` writes this system's installers to release/.
appId: casewright.editor
productName: Casewright
# Without this line, one would be made up from the product's name.
copyright: " "
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: release/icons
extraMetadata:
  main: dist/electron/main.js
  desktopName: casewright.desktop
publish: null

# Every dependency is inside the built files.
npmRebuild: false
files:
  - dist/electron
  - dist/player
  - dist/renderer
  - dist/screen
  - "!**/node_modules/**"
extraResources:
  - sample-projects
  - { from: dist/THIRD-PARTY-NOTICES.md, to: THIRD-PARTY-NOTICES.md }

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

win:
  icon: icon.png
  target: [nsis, zip]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [zh_CN, en_US]

mac:
  icon: mac.png
  category: public.app-category.role-playing-games
  target:
    - target: dmg
      arch: [arm64, x64]
  # Signed ad hoc, as Apple silicon runs nothing unsigned. The hardened runtime needs a certificate.
  identity: "-"
  hardenedRuntime: false
  # For Open With and the Dock. A bundle ends in .zip, so the app never becomes a type's default.
  extendInfo:
    CFBundleDocumentTypes:
      - CFBundleTypeName: Casewright project
        CFBundleTypeRole: Editor
        LSHandlerRank: Alternate
        LSItemContentTypes: [public.folder, public.json, public.zip-archive]

linux:
  icon: icon.png
  category: Office
  syncDesktopName: true
  target: [AppImage, tar.gz]
appImage:
  # The default is --no-sandbox.
  executableArgs: []
