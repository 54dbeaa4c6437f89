@echo off
rem For a double click: serves, and opens the Desk. Closing the window stops Alley.
setlocal DisableDelayedExpansion
title Alley
chcp 65001 <nul >nul

call "%~dp0alley.cmd" serve --open %*
set "STATUS=%ERRORLEVEL%"
rem Ctrl-C is not an error.
if "%STATUS%"=="0" exit /b 0
if "%STATUS%"=="130" exit /b 0

echo.
rem With status 78, the launcher has already said which folder to rename.
if "%STATUS%"=="78" goto wait
call "%~dp0alley.cmd" --version >nul 2>&1
if not errorlevel 1 goto wait
echo Check that the whole zip is unpacked, and that Java is version 17 or newer.
echo zip 파일의 압축을 모두 풀었는지, Java 버전이 17 이상인지 확인하세요.
echo If a folder name is in another language than Windows, move Alley to a folder such as C:\Alley.
echo 폴더 이름이 Windows의 언어와 다르면 Alley를 C:\Alley 같은 폴더로 옮겨 주세요.

:wait
pause
exit /b %STATUS%
