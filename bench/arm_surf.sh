#!/usr/bin/env bash
# Compile mahotas for arm.sh's emulated Pi: PyPI and Debian have no armhf build of it.
# Usage: [SUITE=bookworm|trixie] bench/arm_surf.sh     Needs what arm.sh needs, and g++-arm-linux-gnueabihf.
set -euo pipefail
top=$(cd "$(dirname "$0")/.." && pwd)
suite=${SUITE:-bookworm}
wheels=$top/build/arm-$suite/wheels
version=1.4.18  # later ones need numpy 2, which Debian 12 lacks

"$top/bench/arm.sh" -c ''
[ ! -e "$wheels/mahotas" ] || exit 0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mmdebstrap --quiet --variant=extract --arch=armhf --skip=check/qemu --include=libpython3-dev "$suite" - | tar x ./usr/include
mkdir headers
mv usr/include/python3.*/* headers
mkdir headers/arm-linux-gnueabihf
mv usr/include/arm-linux-gnueabihf/python3.* headers/arm-linux-gnueabihf
"${PYTHON:-python3}" -m pip install -q --upgrade --target "$wheels" setuptools
"${PYTHON:-python3}" -m pip download -q --no-deps --no-binary mahotas "mahotas==$version"
tar xf "mahotas-$version.tar.gz"
cd "mahotas-$version"
CPPFLAGS="-I$work/headers -g0 -w -Wno-psabi" "$top/bench/arm.sh" setup.py -q build --build-lib "$work/built"
mv "$work/built/mahotas" "$wheels"
