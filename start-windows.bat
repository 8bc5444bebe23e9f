@echo off
rem Double-click this to open sfprint's desk. The first time, it sets up all that sfprint needs, for you alone.
rem Given words, it runs that command instead: start-windows doctor
setlocal
cd /d "%~dp0"
set "own=%LOCALAPPDATA%\sfprint"
if not defined SFPRINT_MICROMAMBA set "SFPRINT_MICROMAMBA=https://github.com/mamba-org/micromamba-releases/releases/latest/download/micromamba-win-64"
if not exist "%own%" mkdir "%own%"

rem It is set up again when this folder has moved, or needs other libraries.
(cd & type environment.yml pyproject.toml requirements.lock) > "%own%\wanted" 2>nul
fc /b "%own%\wanted" "%own%\ready" >nul 2>&1 && goto run

echo Setting sfprint up. This happens once, needs the internet, and takes a few minutes.
if exist "%own%\micromamba.exe" goto install
curl --fail --location --silent --show-error --output "%own%\micromamba.part" "%SFPRINT_MICROMAMBA%" || goto failed
move /y "%own%\micromamba.part" "%own%\micromamba.exe" >nul

:install
if exist "%own%\ready" del "%own%\ready"
if exist "%own%\environment" rmdir /s /q "%own%\environment"
"%own%\micromamba.exe" create --yes --quiet --root-prefix "%own%\packages" --prefix "%own%\environment" --file environment.yml || goto failed
copy /y "%own%\wanted" "%own%\ready" >nul

:run
set "WEASYPRINT_DLL_DIRECTORIES=%own%\environment\Library\bin"
set "PATH=%own%\environment;%own%\environment\Library\bin;%PATH%"
if "%~1"=="" goto desk
"%own%\environment\python.exe" -m sfprint %*
exit /b

:desk
"%own%\environment\python.exe" -m sfprint open || pause
exit /b

:failed
echo The set-up did not finish. Check your connection, and start this again.
pause
exit /b 1
