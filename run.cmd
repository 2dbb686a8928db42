@echo off
rem ./run for Windows. This finds a Python, and scripts\bootstrap.py does the rest.
setlocal
set "python="
if exist "%~dp0.venv\set-up.json" call :try 99 "%~dp0.venv\Scripts\python.exe"
if defined VOICEGAME_PYTHON call :try 99 "%VOICEGAME_PYTHON%"
for %%v in (3.13 3.12 3.11 3.10) do call :try 13 py -%%v
call :try 13 python
rem A Python newer than the tested ones is the last resort: some libraries may lack a wheel for it.
call :try 99 py -3
call :try 99 python
if not defined python (
    echo voicegame needs Python 3.10 to 3.13, and found none. Type: winget install Python.Python.3.13 1>&2
    exit /b 2
)
%python% "%~dp0scripts\bootstrap.py" %*
exit /b %errorlevel%

:try
if defined python exit /b
rem "call", because a Python may be a batch file, which would never return.
call %2 %3 -c "import sys; sys.exit(sys.version_info[0] != 3 or sys.version_info[1] not in range(10, %1 + 1))" <nul >nul 2>&1
if %errorlevel% equ 0 set python=%2 %3
exit /b
