; Installs Daybook for one user, without an administrator. build.sh gives VERSION, PACKED and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include WordFunc.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Daybook"
!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"

Name Daybook
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Daybook"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Daybook ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Daybook
VIAddVersionKey FileDescription "Daybook Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "../../resources/windows/daybook.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\daybook-gui.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_COMPONENTSPAGE_TEXT_TOP "$(StoreIsKept)"
!insertmacro MUI_UNPAGE_COMPONENTS
!insertmacro MUI_UNPAGE_INSTFILES

; The Japanese and Chinese texts are model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE SimpChinese
LangString StoreIsKept ${LANG_ENGLISH} "Your journal, its backups and your settings are kept."
LangString StoreIsKept ${LANG_JAPANESE} "ジャーナル、バックアップ、設定は削除されません。"
LangString StoreIsKept ${LANG_SIMPCHINESE} "你的日志、备份和设置都会保留。"
LangString Disconnect ${LANG_ENGLISH} "Disconnect Claude and other clients"
LangString Disconnect ${LANG_JAPANESE} "Claude などのクライアントとの接続を解除"
LangString Disconnect ${LANG_SIMPCHINESE} "断开 Claude 和其他客户端"
LangString PathIsLong ${LANG_ENGLISH} "PATH is too long to change safely. To use the command line, add this folder yourself:"
LangString PathIsLong ${LANG_JAPANESE} "PATH が長すぎるため変更していません。コマンドラインを使うには、次のフォルダーを追加してください:"
LangString PathIsLong ${LANG_SIMPCHINESE} "PATH 太长，未作更改。要使用命令行，请自行添加此文件夹："

; A client may be running daybook.exe. Windows does not delete such a file, but lets it be moved.
!macro EachFile name
    Delete "$INSTDIR\${name}"
    ${If} ${FileExists} "$INSTDIR\${name}"
        GetTempFileName $0
        Delete $0
        Rename "$INSTDIR\${name}" $0
    ${EndIf}
    ${If} ${FileExists} "$INSTDIR\${name}" ; The temporary folder is on another drive.
        System::Call 'kernel32::GetTickCount() i .r0'
        Rename "$INSTDIR\${name}" "$INSTDIR\${name}.$0.replaced"
    ${Else}
        Delete "$INSTDIR\${name}.*.replaced"
    ${EndIf}
!macroend
!macro EachFolder name
    RMDir "$INSTDIR\${name}"
!macroend

; Leaves the user's PATH in $0. NSIS reads a long one as empty, and would cut one that grows: then $1 is "long".
!macro ReadPath
    ReadRegStr $0 HKCU Environment Path
    StrLen $2 "$0;$INSTDIR;"
    StrCpy $1 ""
    ${If} $2 >= 1000
        StrCpy $1 long
    ${ElseIf} $0 == ""
        StrCpy $2 0
        System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000ffff, p 0, p 0, *i 0 r2)'
        ${IfThen} $2 > 4 ${|} StrCpy $1 long ${|}
    ${EndIf}
!macroend
!macro WritePath
    WriteRegExpandStr HKCU Environment Path $0
    SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
!macroend

Section
    !include "${PACKED}/files.nsh"
    SetOutPath $INSTDIR
    File /r "${PACKED}/Daybook/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Daybook.lnk" "$INSTDIR\daybook-gui.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Daybook
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\daybook-gui.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    !insertmacro ReadPath
    ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $2
    ${If} $1 == long
        MessageBox MB_OK|MB_ICONINFORMATION "$(PathIsLong)$\n$INSTDIR" /SD IDOK
    ${ElseIf} $2 == ";$0;"
        ${IfThen} $0 != "" ${|} StrCpy $0 "$0;" ${|}
        StrCpy $0 "$0$INSTDIR"
        !insertmacro WritePath
    ${EndIf}
SectionEnd

; Otherwise they would go on starting a program that is gone.
Section "un.$(Disconnect)"
    !macro Disconnect client
        nsExec::ExecToLog '"$INSTDIR\daybook.exe" disconnect ${client} --yes'
        Pop $0
    !macroend
    !insertmacro Disconnect claude-code
    !insertmacro Disconnect claude-desktop
    !insertmacro Disconnect cursor
    !insertmacro Disconnect vscode
    !insertmacro Disconnect codex
    !insertmacro Disconnect gemini
SectionEnd

; It removes the files that were installed and no others, so a store in the same folder is safe too.
Section "un.Daybook"
    SectionIn RO
    !include "${PACKED}/files.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Daybook.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"

    ReadRegStr $0 HKCU "${RUN_KEY}" Daybook
    ${IfThen} $0 == '"$INSTDIR\daybook-gui.exe" --background' ${|} DeleteRegValue HKCU "${RUN_KEY}" Daybook ${|}

    ReadRegStr $0 HKCU Environment Path
    StrLen $1 $0
    ${WordReplace} ";$0;" ";$INSTDIR;" ";" "+" $2
    ${If} $1 < 1000
    ${AndIf} $2 != ";$0;"
        StrCpy $0 $2 -1 1
        !insertmacro WritePath
    ${EndIf}
SectionEnd
