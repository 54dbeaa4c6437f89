@echo off
rem Runs Alley from the folder that it was unpacked into, with the Java in that folder if there is one.
setlocal DisableDelayedExpansion
set "OPTIONS=-XX:+UseSerialGC -XX:-UsePerfData -Xms48m"
rem Java's second compiler halves the time of a file of games, and would only slow another command down.
if not "%~1"=="score" set "OPTIONS=%OPTIONS% -XX:TieredStopAtLevel=1"

rem Alley writes UTF-8, and this file is in it too. Without NUL as its input, chcp swallows Alley's.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul

rem Java cannot read the files in a jar if the name of a folder above the jar ends with an exclamation mark.
set "HERE=%~dp0"
if not "%HERE:!\=%"=="%HERE%" goto rename

rem Java reads its command line in the system's code page, which may lack the letters of a folder's name. Short names fit it.
for %%d in ("%~dp0.") do set "HERE=%%~fsd"

set "JAVA="
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%HERE%\runtime\bin\java.exe" set "JAVA=%HERE%\runtime\bin\java.exe"
if not defined JAVA goto missing

"%JAVA%" %OPTIONS% %ALLEY_JAVA_OPTS% -jar "%HERE%\lib\alley.jar" %*
set "STATUS=%ERRORLEVEL%"
goto done

:rename
echo Alley cannot run inside a folder whose name ends with "!", so remove the "!" from that folder's name in "%HERE%" 1>&2
echo 이름이 "!"로 끝나는 폴더에서는 Alley를 실행할 수 없으니, 다음 경로의 폴더 이름에서 "!"를 지워 주세요: "%HERE%" 1>&2
set "STATUS=78"
goto done

:missing
echo Alley needs Java 17 or newer, which was not found. Install it from https://adoptium.net and try again. 1>&2
echo Java 17 이상을 찾지 못했습니다. https://adoptium.net 에서 설치한 뒤 다시 실행하세요. 1>&2
set "STATUS=1"

:done
if defined CODE_PAGE chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%
