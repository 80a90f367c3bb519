@echo off
rem Runs Typein from a source tree, building it first when the jar is missing or older than the sources.
setlocal
set "TYPEIN_ROOT=%~dp0"
set "TYPEIN_JAR=%TYPEIN_ROOT%app\target\typein.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

if not exist "%TYPEIN_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:TYPEIN_ROOT; $built = (Get-Item app\target\typein.jar).LastWriteTime; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, firmware, tapes | Get-ChildItem -Recurse -File); if ($sources | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo typein: building, which may take a minute the first time 1>&2
pushd "%TYPEIN_ROOT%"
if not exist target mkdir target
call mvn -B -Dquick -Dmaven.test.skip -pl app -am package <nul >target\build.log 2>&1
if errorlevel 1 (
    popd
    echo typein: the build failed; target\build.log says why. It needs a JDK 17 and Maven 3.8, or later ones 1>&2
    exit /b 1
)
popd

:run
rem The console reads bytes by its code page. It gets UTF-8 while Typein runs, and then its own again.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "TYPEIN_CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" "@%TYPEIN_ROOT%config\java.options" "-XX:SharedArchiveFile=%TYPEIN_ROOT%app\target\typein.jsa" -jar "%TYPEIN_JAR%" %*
set "TYPEIN_EXIT=%errorlevel%"
if defined TYPEIN_CODE_PAGE chcp %TYPEIN_CODE_PAGE% <nul >nul
exit /b %TYPEIN_EXIT%
