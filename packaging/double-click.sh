#!/usr/bin/env bash
# On a real Mac, or in Git Bash on real Windows: unpacks that system's download, opens it as a
# double click does, opens it again, and quits it. Port 3000 must be free.
set -euo pipefail
downloads=$(cd "$(dirname "$0")/../target/downloads" && pwd)
site=http://127.0.0.1:3000

folder="$(mktemp -d)/Уроки 7 Б"
mkdir "$folder"
cd "$folder"
# The data stays in this folder, so nobody's own classes are touched.
touch portable.txt

if [[ $(uname) == Darwin ]]; then
  ditto -x -k "$downloads"/oncebitten-*-macos.zip .
  codesign --verify --deep --strict --verbose "Once Bitten.app"
  command_line="Once Bitten.app/Contents/MacOS/oncebitten"
  double_click() { open "Once Bitten.app"; }
else
  unzip -q "$downloads"/oncebitten-*-windows.zip
  command_line=./oncebitten.exe
  double_click() { powershell -NoProfile -Command "Start-Process '.\\Once Bitten.exe'"; }
fi

is_running() { curl --silent --fail --noproxy '*' --output /dev/null "$site/healthz"; }
has_stopped() { ! is_running; }
has_data() { [[ -n $(find . -name oncebitten.db) ]]; }

soon() {
  for _ in {1..60}; do
    "$1" && return
    sleep 1
  done
  echo "$0: never true: $1" >&2
  exit 1
}

soon has_stopped
double_click
soon is_running
soon has_data
double_click
sleep 5
key=$("$command_line" key --database "$(find . -name oncebitten.db)")
curl --silent --show-error --fail --noproxy '*' --output /dev/null --data "key=$key" "$site/host/quit"
soon has_stopped
echo "It started, kept its data beside it, and quit."
