#!/bin/sh
# Builds the network of release 0.2.0 as an engine for matches, in target/baseline. The patch adds
# a command line, and lets the search stop by the clock. It needs the repository's history.
set -eu
cd "$(dirname "$0")/../.."
rm -rf target/baseline
mkdir -p target/baseline
git archive 848f246 src/game src/opponent | tar -x -C target/baseline
patch -d target/baseline -p1 <benches/baseline/engine.patch
cargo build --release --manifest-path target/baseline/baseline/Cargo.toml --target-dir target/baseline
