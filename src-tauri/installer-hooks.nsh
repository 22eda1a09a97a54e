!macro NSIS_HOOK_POSTINSTALL
  nsExec::ExecToLog '"$INSTDIR\sidebar-browser.exe" setup path'
  Pop $0
!macroend

!macro NSIS_HOOK_PREUNINSTALL
  nsExec::ExecToLog '"$INSTDIR\sidebar-browser.exe" setup path --remove'
  Pop $0
!macroend
