; Installs Shallot for the current user. make_installer.cmake passes the names in capitals that are not defined here.
; NSIS's own download has no stubs for 64 bits, and a Wine without 32-bit libraries runs no others.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
    Target amd64-unicode
!endif
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Shallot"
!define CLASSES "Software\Classes"
!define PROGRAM "$INSTDIR\bin\shallot.exe"
; Windows 10, version 1903, is the first that gives a program UTF-8 as its code page.
!define OLDEST_BUILD 18362

Name Shallot
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Shallot"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Shallot ${VERSION}"

!define MUI_ICON shallot.ico
!define MUI_UNICON shallot.ico
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_LICENSEPAGE_TEXT_TOP "$(NoticesTop)"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "$(NoticesBottom)"
!define MUI_LICENSEPAGE_BUTTON "$(^NextBtn)"
!define MUI_PAGE_HEADER_TEXT "$(NoticesTitle)"
!define MUI_PAGE_HEADER_SUBTEXT "$(NoticesSubtitle)"
!insertmacro MUI_PAGE_LICENSE "${STAGE}\share\doc\shallot\notices.txt"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Korean

LangString NoticesTitle ${LANG_ENGLISH} "Licences"
LangString NoticesTitle ${LANG_KOREAN} "라이선스"
LangString NoticesSubtitle ${LANG_ENGLISH} "Shallot is installed for you alone, and needs no administrator."
LangString NoticesSubtitle ${LANG_KOREAN} "Shallot은 현재 사용자용으로 설치되며 관리자 권한이 필요하지 않습니다."
LangString NoticesTop ${LANG_ENGLISH} "Shallot contains the work of others."
LangString NoticesTop ${LANG_KOREAN} "Shallot에는 오픈 소스 소프트웨어가 포함되어 있습니다."
LangString NoticesBottom ${LANG_ENGLISH} "The full notices are installed in share\doc\shallot\licences."
LangString NoticesBottom ${LANG_KOREAN} "고지문 전문은 share\doc\shallot\licences 폴더에 설치됩니다."
LangString DataStays ${LANG_ENGLISH} "Shallot will be removed. Your documents, review logs and settings stay."
LangString DataStays ${LANG_KOREAN} "Shallot을 제거합니다. 문서, 검토 로그, 설정은 그대로 남습니다."
LangString Running ${LANG_ENGLISH} "Shallot is running. Close it and try again."
LangString Running ${LANG_KOREAN} "Shallot이 실행 중입니다. 종료한 뒤 다시 시도하세요."
LangString TooOld ${LANG_ENGLISH} "Shallot needs Windows 10, version 1903, or later."
LangString TooOld ${LANG_KOREAN} "Shallot은 Windows 10 버전 1903 이상에서 실행됩니다."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Shallot
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Shallot's installer"
VIAddVersionKey /LANG=0 CompanyName "${VENDOR}"
VIAddVersionKey /LANG=0 LegalCopyright "${VENDOR}"

; The kinds of file for which Explorer offers Shallot under Open With. A test holds this to the formats that are read.
!macro ForEachSuffix action
    !insertmacro ${action} .adoc
    !insertmacro ${action} .asciidoc
    !insertmacro ${action} .csv
    !insertmacro ${action} .doc
    !insertmacro ${action} .docm
    !insertmacro ${action} .docx
    !insertmacro ${action} .feature
    !insertmacro ${action} .fods
    !insertmacro ${action} .fodt
    !insertmacro ${action} .htm
    !insertmacro ${action} .html
    !insertmacro ${action} .hwp
    !insertmacro ${action} .hwpx
    !insertmacro ${action} .json
    !insertmacro ${action} .markdown
    !insertmacro ${action} .md
    !insertmacro ${action} .mdx
    !insertmacro ${action} .myst
    !insertmacro ${action} .ods
    !insertmacro ${action} .odt
    !insertmacro ${action} .pdf
    !insertmacro ${action} .reqif
    !insertmacro ${action} .reqifz
    !insertmacro ${action} .rest
    !insertmacro ${action} .rst
    !insertmacro ${action} .sdoc
    !insertmacro ${action} .text
    !insertmacro ${action} .tsv
    !insertmacro ${action} .txt
    !insertmacro ${action} .xhtml
    !insertmacro ${action} .xls
    !insertmacro ${action} .xlsb
    !insertmacro ${action} .xlsm
    !insertmacro ${action} .xlsx
!macroend

; This leaves the program that a double click starts as it is.
!macro Offer suffix
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" Shallot.Document ""
    WriteRegStr HKCU "${CLASSES}\Applications\shallot.exe\SupportedTypes" ${suffix} ""
!macroend

!macro Withdraw suffix
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" Shallot.Document
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

; A running program cannot be opened for writing. Replacing only its other files would leave a mixture.
!macro StopIfRunning program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro StopIfRunning "${PROGRAM}"
    !insertmacro StopIfRunning "$INSTDIR\bin\shallot-cli.exe"
    ; An earlier version may have files that this one lacks.
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${STAGE}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; The shortcut starts in this folder, and so do the first file dialogs.
    StrCpy $OUTDIR "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Shallot.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${CLASSES}\Shallot.Document\DefaultIcon" "" '"${PROGRAM}",0'
    WriteRegStr HKCU "${CLASSES}\Shallot.Document\shell\open\command" "" '"${PROGRAM}" "%1"'
    WriteRegStr HKCU "${CLASSES}\Applications\shallot.exe\shell\open\command" "" '"${PROGRAM}" "%1"'
    !insertmacro ForEachSuffix Offer
    !insertmacro TellExplorer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Shallot
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${VENDOR}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro StopIfRunning "${PROGRAM}"
    !insertmacro StopIfRunning "$INSTDIR\bin\shallot-cli.exe"
    !include "${REMOVALS}"
    Delete "$SMPROGRAMS\Shallot.lnk"

    !insertmacro ForEachSuffix Withdraw
    DeleteRegKey HKCU "${CLASSES}\Shallot.Document"
    DeleteRegKey HKCU "${CLASSES}\Applications\shallot.exe"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro TellExplorer

    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
