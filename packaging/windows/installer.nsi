; Installs for one user, so it needs no administrator. installer.sh defines VERSION, OUTPUT,
; FILES (the folder to install) and REMOVALS (a script that deletes just those files).
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define PLAN_TYPE "Yunque.Plan"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yunque"

Name Yunque
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Yunque"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "Yunque ${VERSION}"

!define MUI_ICON yunque.ico
!define MUI_UNICON yunque.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\yunque.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
LangString PlanName ${LANG_ENGLISH} "Yunque plan"
LangString PlanName ${LANG_SPANISHINTERNATIONAL} "Plan de Yunque"
LangString StillOpen ${LANG_ENGLISH} "Yunque is open. Close it and try again."
LangString StillOpen ${LANG_SPANISHINTERNATIONAL} "Yunque está abierto. Ciérralo y vuelve a intentarlo."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Yunque
VIAddVersionKey /LANG=0 FileDescription Yunque
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "GNU GPL 3"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed folder
    ${DoWhile} ${FileExists} "${folder}\yunque.exe"
        ClearErrors
        FileOpen $1 "${folder}\yunque.exe" a
        ${IfNot} ${Errors}
            FileClose $1
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro RefreshExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    ; An older version goes first, since its Qt plugins would be loaded by the new one.
    ReadRegStr $0 HKCU "${LISTING}" InstallLocation
    ${If} $0 != ""
    ${AndIf} ${FileExists} "$0\uninstall.exe"
        !insertmacro WaitUntilClosed $0
        ExecWait '"$0\uninstall.exe" /S _?=$0'
        Delete "$0\uninstall.exe"
        RMDir $0
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Yunque.lnk" "$INSTDIR\yunque.exe"

    WriteRegStr HKCU "${CLASSES}\.yunque" "" "${PLAN_TYPE}"
    WriteRegStr HKCU "${CLASSES}\${PLAN_TYPE}" "" "$(PlanName)"
    WriteRegStr HKCU "${CLASSES}\${PLAN_TYPE}\DefaultIcon" "" "$INSTDIR\yunque.exe,1"
    WriteRegStr HKCU "${CLASSES}\${PLAN_TYPE}\shell\open\command" "" '"$INSTDIR\yunque.exe" "%1"'
    !insertmacro RefreshExplorer

    WriteRegStr HKCU "${LISTING}" DisplayName Yunque
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\yunque.exe"
    WriteRegStr HKCU "${LISTING}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

; Settings stay, and so does any plan that was saved in the program's folder.
Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Yunque.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.yunque" ""
    ${If} $0 == "${PLAN_TYPE}"
        DeleteRegKey HKCU "${CLASSES}\.yunque"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${PLAN_TYPE}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro RefreshExplorer
SectionEnd
