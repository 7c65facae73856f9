@echo off
rem The command line on Windows. Precon.exe, beside the bin folder, opens the window without a console.
setlocal
set "APP=%~dp0..\app"
"%~dp0..\runtime\bin\java.exe" -cp "%APP%\precon.jar;%APP%\lib\*" "-Dprecon.samples=%APP%\sample-scenes" -Dfile.encoding=UTF-8 -XX:MaxRAMPercentage=70 --add-exports javafx.base/com.sun.javafx.event=ALL-UNNAMED %PRECON_JAVA_OPTIONS% precon.Main %*
exit /b %ERRORLEVEL%
