@echo off
rem The command line on Windows. Precon.exe, beside the bin folder, opens the window without a console.
setlocal
set "APP=%~dp0..\app"
"%~dp0..\runtime\bin\java.exe" -cp "%APP%\precon.jar;%APP%\lib\*" "-Dprecon.samples=%APP%\sample-scenes" "@%APP%\options\all" "@%APP%\options\window" %PRECON_JAVA_OPTIONS% precon.Main %*
exit /b %ERRORLEVEL%
