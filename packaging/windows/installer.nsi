; The per-user installer. build.sh defines VERSION and OUTPUT, and runs it in the checkout.
; It never touches the user's data, which is in $LOCALAPPDATA\wordhive.

!ifdef NSIS_WIN32_MAKENSIS
  Unicode true ; The official NSIS for Windows has only 32-bit stubs.
!else
  Target amd64-unicode ; Wine then needs no 32-bit half.
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhive"
!define CLASSES "Software\Classes"
!define CROSSWORD "Wordhive.Crossword"
!define PUBLISHER "The Wordhive developers"

Name "Wordhive"
OutFile "${OUTPUT}"
BrandingText "Wordhive ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Wordhive"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "CompanyName" "${PUBLISHER}"
VIAddVersionKey "FileDescription" "Wordhive Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "Copyright (c) ${PUBLISHER}"
VIAddVersionKey "ProductName" "Wordhive"
VIAddVersionKey "ProductVersion" "${VERSION}"

!define MUI_ICON "build\icons\wordhive.ico"
!define MUI_UNICON "build\icons\wordhive.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "build\icons\banner.bmp"
!define MUI_WELCOMEPAGE_TEXT "This installs Wordhive ${VERSION} for you alone, and needs no \
  administrator.$\n$\nIf you have Wordhive already, your dictionaries, settings and games stay."
!define MUI_FINISHPAGE_RUN "$INSTDIR\wordhivew.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Wordhive. Your dictionaries, settings and games \
  stay in $LOCALAPPDATA\wordhive."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; A running program cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION \
        "Wordhive is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
      Abort "Wordhive is still running."
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer put there, in case the folder holds anything else.
!macro RemoveProgram
  !insertmacro WaitUntilClosed wordhivew.exe
  !insertmacro WaitUntilClosed wordhive.exe
  ${If} ${FileExists} "$INSTDIR\_internal\wordhive\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\wordhive.exe"
  Delete "$INSTDIR\wordhivew.exe"
!macroend

; Wordhive joins "Open with". A program that already opens these files stays the first choice.
!macro OfferToOpen EXTENSION
  WriteRegStr HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${CROSSWORD}" ""
  ReadRegStr $0 HKCR "${EXTENSION}" ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\${EXTENSION}" "" "${CROSSWORD}"
  ${EndIf}
!macroend

!macro WithdrawOffer EXTENSION
  DeleteRegValue HKCU "${CLASSES}\${EXTENSION}\OpenWithProgids" "${CROSSWORD}"
  ReadRegStr $0 HKCU "${CLASSES}\${EXTENSION}" ""
  ${If} $0 == "${CROSSWORD}"
    DeleteRegValue HKCU "${CLASSES}\${EXTENSION}" ""
  ${EndIf}
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "build\windows\wordhive\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Wordhive.lnk" "$INSTDIR\wordhivew.exe"

  WriteRegStr HKCU "${CLASSES}\${CROSSWORD}" "" "Crossword"
  WriteRegStr HKCU "${CLASSES}\${CROSSWORD}\DefaultIcon" "" "$INSTDIR\wordhivew.exe,0"
  WriteRegStr HKCU "${CLASSES}\${CROSSWORD}\shell\open\command" "" '"$INSTDIR\wordhivew.exe" "%1"'
  !insertmacro OfferToOpen .puz
  !insertmacro OfferToOpen .ipuz
  !insertmacro TellExplorer

  WriteRegStr HKCU "${KEY}" "DisplayName" "Wordhive"
  WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${KEY}" "DisplayIcon" "$INSTDIR\wordhivew.exe"
  WriteRegStr HKCU "${KEY}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${KEY}" "EstimatedSize" $0
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Wordhive.lnk"
  DeleteRegKey HKCU "${KEY}"
  !insertmacro WithdrawOffer .puz
  !insertmacro WithdrawOffer .ipuz
  DeleteRegKey HKCU "${CLASSES}\${CROSSWORD}"
  !insertmacro TellExplorer
SectionEnd
